import { useDebounced, useToday } from '@dashloom/core';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Changes } from '../api/generated';
import { useQuery } from '../hooks';
import { toLanes, type Lane } from './filters';

export const choicesIn = (params: URLSearchParams, name: string): string[] =>
  params.get(name)?.split(',').filter(Boolean) ?? [];

/** The board's open lists, under the filters in the address. The backend searches, since it has the descriptions. */
export function useLanes(view: Changes): Lane[] {
  const [params] = useSearchParams();
  const today = useToday();
  const q = useDebounced(params.get('q')?.trim() ?? '');
  const found = useQuery(
    'matches',
    { query: { boardId: view.board.id, q } },
    { enabled: q !== '', keepPrevious: true },
  ).data;
  return useMemo(() => {
    const filters = {
      label: choicesIn(params, 'label'),
      member: choicesIn(params, 'member'),
      due: choicesIn(params, 'due'),
      matches: q && found ? new Set(found) : undefined,
    };
    return toLanes(view, filters, today);
  }, [view, params, q, found, today]);
}
