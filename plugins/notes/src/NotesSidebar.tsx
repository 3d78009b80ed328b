import { SidebarNav, useRouteAddress } from '@dashloom/core';
import pencil from 'dashloom:icon/edit';
import label from 'dashloom:icon/label';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';
import { useLabels } from './labels/useLabels';
import { useCurrentView } from './useCurrentView';
import { viewIcons } from './viewIcons';

export function NotesSidebar({ onEditLabels }: { onEditLabels: () => void }): ReactElement {
  const { t } = useTranslation();
  const routeAddress = useRouteAddress();
  const current = useCurrentView();
  const counts = useQuery('counts').data;
  const views = Object.entries(viewIcons).map(([view, icon]) => ({
    to: routeAddress('main', { id: view === 'active' ? undefined : view }) ?? '/',
    title: t(`views.${view}`),
    icon,
    count: counts?.views[view],
    // Every other view is beneath the first one's address.
    end: view !== current.view || !!current.labelId,
  }));
  const labels = useLabels().map(({ id, handle, name }) => ({
    to: routeAddress('main', { id: 'labels', labelHandle: handle, labelId: id }) ?? '/',
    title: name,
    icon: label,
    count: counts?.labels[id],
  }));
  return (
    <>
      <SidebarNav title={t('views.title')} links={views} />
      <SidebarNav
        title={t('fields.labels')}
        links={labels}
        action={{ title: t('labels.edit'), icon: pencil, run: onEditLabels }}
      />
    </>
  );
}
