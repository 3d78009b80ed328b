import article from 'dashloom:icon/article';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { foldText, matchesSearch } from '../../api/foldText';
import { useCoreQuery } from '../../client/coreApi';
import { useHasAccount } from '../../client/useSession';
import { useDebounced } from '../../ui/useDebounced';
import { useMenuPages } from '../navigation/useMenuPages';
import type { Suggestion } from './Suggestion';
import { useCommands } from './useCommands';
import { useListedPages } from './useListedPages';

const LIMIT = 10;

export interface Suggestions {
  suggestions: Suggestion[];
  /** The records or the listed pages for this text have not come yet. */
  isSearching: boolean;
  error: Error | undefined;
}

/** Pages, commands and records for a text. Records are found by the backend, so no plugin's screens load. */
export function useSuggestions(text: string): Suggestions {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const q = useDebounced(text);
  const hasAccount = useHasAccount();
  const { data, error, isPrevious } = useCoreQuery(
    'search',
    { query: { q, limit: LIMIT } },
    { enabled: hasAccount && !!q },
  );
  const isSearching = hasAccount && !!text && !error && (q !== text || isPrevious || !data);

  const menuPages = useMenuPages();
  const pages = menuPages.map(
    ({ item: { id, type, url = '', target = '_blank' }, title, trail, icon = article }): Suggestion => ({
      id: `page ${id}`,
      title,
      icon,
      detail: trail.join(' / '),
      kind: t('palette.page'),
      run: () => (type === 'link' ? open(url, target, 'noopener') : navigate(url)),
    }),
  );
  const listed = useListedPages(!!text);
  const otherPages = listed.pages
    .filter(({ url }) => !menuPages.some(({ item }) => item.url === url))
    .map(({ title, section, url, icon = article }): Suggestion => ({
      id: `page ${url}`,
      title,
      icon,
      detail: section,
      kind: t('palette.page'),
      run: () => navigate(url),
    }));
  const startsWithText = ({ title }: Suggestion): number =>
    Number(foldText(title).startsWith(foldText(text)));
  const named = [...pages, ...useCommands(), ...otherPages]
    .filter(({ title }) => text && matchesSearch(title, text))
    .toSorted((a, b) => startsWithText(b) - startsWithText(a));

  // While the next reply is on its way, the last one's hits stay if they still match.
  const hits = (data?.items ?? []).filter(
    ({ title, excerpt }) => text && (!isSearching || matchesSearch(`${title} ${excerpt}`, text)),
  );
  const records = hits.map(({ id, title, excerpt, url, plugin, icon = article }): Suggestion => ({
    id: `record ${id}`,
    title,
    icon,
    detail: excerpt,
    kind: t(['title', 'resources.source'], { ns: plugin, defaultValue: plugin ?? '' }),
    run: () => navigate(url),
  }));
  const suggestions = [...named.slice(0, LIMIT - Math.min(records.length, LIMIT / 2)), ...records].slice(
    0,
    LIMIT,
  );
  return { suggestions, isSearching: isSearching || listed.isLoading, error };
}
