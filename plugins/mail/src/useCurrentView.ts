import { useRouteAddress } from '@dashloom/core';
import { useLocation, useParams } from 'react-router-dom';
import type { Views } from './useViews';

/** The query parameters that say how a draft begins. They belong to one message, and not to the list. */
const startParams = ['compose', 'source', 'to', 'name'];

export interface CurrentView {
  kind: keyof Views;
  handle: string;
  /** The message that is open, or "new". */
  mailId: string | undefined;
  /** The address of a message in this view, or of the view itself, with its search, order and page. */
  addressOf: (mailId?: string, params?: Record<string, string>) => string;
}

export function useCurrentView(): CurrentView {
  const params = useParams();
  const { search } = useLocation();
  const routeAddress = useRouteAddress();
  const kind = params.labelHandle ? 'label' : params.filterHandle ? 'filter' : 'folder';
  function addressOf(mailId?: string, added: Record<string, string> = {}): string {
    const query = new URLSearchParams(search);
    for (const name of startParams) query.delete(name);
    for (const [name, value] of Object.entries(added)) query.set(name, value);
    return `${routeAddress(kind, { ...params, mailId })}?${query}`.replace(/\?$/, '');
  }
  return { kind, handle: params[`${kind}Handle`] ?? '', mailId: params.mailId, addressOf };
}
