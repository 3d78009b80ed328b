import { Contribution, useContributions, type ContributionEntry } from '@dashloom/core';
import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import { distinct } from '../api/addresses';
import type { Address } from '../api/generated';
import { useQuery } from '../hooks';

interface SourceProps {
  entry: ContributionEntry;
  search: string;
  report: (source: string, people: Address[]) => void;
}

function Source({ entry, search, report }: SourceProps): ReactElement {
  const onResults = useCallback((people: Address[]) => report(entry.id, people), [entry.id, report]);
  return <Contribution compact entry={entry} props={{ search, onResults }} />;
}

/** People for what is being typed: those from other plugins first. `sources` must be rendered, and shows nothing. */
export function useSuggestions(search: string): { people: Address[]; sources: ReactNode } {
  const entries = useContributions('mail/recipients');
  const [contributed, setContributed] = useState<Record<string, Address[]>>({});
  // A source may report on every render, so an unchanged list must not cause another.
  const report = useCallback<SourceProps['report']>(
    (source, people) =>
      setContributed((before) =>
        JSON.stringify(before[source]) === JSON.stringify(people) ? before : { ...before, [source]: people },
      ),
    [],
  );
  const { data: own = [] } = useQuery(
    'suggestions',
    { query: { q: search } },
    { enabled: !!search, keepPrevious: true },
  );
  return {
    people: search ? distinct([...Object.values(contributed).flat(), ...own]) : [],
    sources:
      search &&
      entries.map((entry) => <Source key={entry.id} entry={entry} search={search} report={report} />),
  };
}
