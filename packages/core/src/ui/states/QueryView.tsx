import type { ReactNode } from 'react';
import type { QueryResult } from '../../client/apiHooks';
import { ErrorState } from './ErrorState';
import { LoadingState, type LoadingStateProps } from './LoadingState';

export interface QueryViewProps<Data> extends LoadingStateProps {
  result: QueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A skeleton, a failure with a retry, or the data. Data stays through a failed refresh, with any form that it holds. */
export function QueryView<Data>({
  result: { data, error, retry },
  children,
  ...skeleton
}: QueryViewProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  return error ? <ErrorState error={error} retry={retry} /> : <LoadingState {...skeleton} />;
}
