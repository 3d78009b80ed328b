import extension from 'dashloom:icon/extension';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import { useMenu } from '../../client/useMenu';
import { useUser } from '../../client/useSession';
import { flattenNavigation } from '../../manifest/navigationTree';
import { EmptyState } from '../../ui/states/EmptyState';
import { Redirect } from './Redirect';
import { useMayOpen } from './useMayOpen';

export function Home(): ReactElement {
  const { t } = useTranslation();
  const { home, routes } = useRuntime().app;
  const { search, hash } = useLocation();
  const user = useUser();
  const mayOpen = useMayOpen();
  const menuPages = flattenNavigation(useMenu()).filter(
    ({ type, plugin = 'core' }) => type === 'item' && plugin !== 'core',
  );
  // A guest who may not see the configured home is asked to sign in.
  const target = [home, ...(home && !user ? [] : menuPages.map(({ url }) => url))].find(mayOpen);

  if (target) return <Redirect to={target.includes('?') ? target : target + search + hash} />;
  if (!user && routes.some(({ plugin, permission }) => plugin !== 'core' && permission.length > 0))
    return <Redirect to="/login" />;
  return (
    <EmptyState
      fillsPage
      icon={extension}
      title={t('shell.emptyHomeTitle')}
      text={t('shell.emptyHomeText')}
    />
  );
}
