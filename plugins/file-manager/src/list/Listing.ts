import type { ListState, QueryResult } from '@dashloom/core';
import type { Page } from '@dashloom/core/api';
import type { ReactNode } from 'react';
import type { Entry } from '../api/generated';

/** What the list and the grid both show. */
export interface Listing {
  state: ListState;
  result: QueryResult<Page<Entry>>;
  empty: ReactNode;
}
