import type { ClientRoute } from '../../client/ClientApp';
import type * as LayoutModule from '../layout/Layout';

export const loadLayout = (): Promise<typeof LayoutModule> => import('../layout/Layout');

/** A route that turns the bars off, as sign-in does, needs none of the layout's code. */
export function isBare(route: ClientRoute | undefined): boolean {
  const { navbar, toolbar, footer } = route?.settings?.layout?.config ?? {};
  return [navbar, toolbar, footer].every((part) => part?.display === false);
}
