import type { ClientRoute } from '../../client/ClientApp';
import type { Runtime } from '../../client/Runtime';
import type * as LayoutModule from '../layout/Layout';

export async function loadLayout({ connect, loadCatalog }: Runtime): Promise<typeof LayoutModule> {
  // The browser's database then opens while the layout renders.
  connect();
  const [layout] = await Promise.all([import('../layout/Layout'), loadCatalog()]);
  return layout;
}

/** A route that turns the bars off, as sign-in does, needs none of the layout's code. */
export function isBare(route: ClientRoute | undefined): boolean {
  const { navbar, toolbar, footer } = route?.settings?.layout?.config ?? {};
  return [navbar, toolbar, footer].every((part) => part?.display === false);
}
