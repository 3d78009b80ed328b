import { EmptyState, PageLayout, SearchBox, useAddressParams } from '@dashloom/core';
import { foldText } from '@dashloom/core/api';
import searchOff from 'dashloom:icon/search_off';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { English } from './English';
import { PageCards } from './PageCards';

export interface SectionEntry {
  to: string;
  title: string;
  summary: string;
}

/** A card for each page of a section. */
export function SectionIndex({ title, entries }: { title: string; entries: SectionEntry[] }): ReactElement {
  const { t } = useTranslation();
  const [params, changeParams] = useAddressParams();
  const search = params.get('q') ?? '';
  const words = foldText(search).split(/\s+/);
  const cards = entries
    .filter((entry) => words.every((word) => foldText(`${entry.title} ${entry.summary}`).includes(word)))
    .map((entry) => ({
      to: entry.to,
      title: <English>{entry.title}</English>,
      summary: <English>{entry.summary}</English>,
    }));
  return (
    <PageLayout
      title={title}
      actions={
        <SearchBox
          label={t('filter')}
          value={search}
          onChange={(q) => changeParams({ q }, { replace: true })}
        />
      }
    >
      {cards.length > 0 ? (
        <PageCards cards={cards} />
      ) : (
        <EmptyState role="status" icon={searchOff} title={t('common.noResults')} />
      )}
    </PageLayout>
  );
}
