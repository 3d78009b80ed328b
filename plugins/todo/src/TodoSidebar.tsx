import { LoadingState, SidebarNav, useRouteAddress, type IconSource } from '@dashloom/core';
import calendar from 'dashloom:icon/calendar_month';
import done from 'dashloom:icon/check_circle';
import bin from 'dashloom:icon/delete';
import flag from 'dashloom:icon/flag';
import folder from 'dashloom:icon/folder';
import inbox from 'dashloom:icon/inbox';
import star from 'dashloom:icon/star';
import today from 'dashloom:icon/today';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';
import { useViews } from './useViews';

const icons: Record<string, IconSource> = {
  inbox,
  folder,
  star,
  flag,
  today,
  calendar_month: calendar,
  check_circle: done,
  delete: bin,
};

export function TodoSidebar(): ReactNode {
  const { t } = useTranslation();
  const views = useViews();
  const counts = useQuery('viewCounts').data;
  const routeAddress = useRouteAddress();
  if (views.label.length === 0) return <LoadingState rows={8} rowHeight={28} />;

  return (['folder', 'filter', 'label'] as const).map((kind) => {
    const links = views[kind].flatMap((view) => {
      const to = routeAddress(kind, { [`${kind}Handle`]: view.handle });
      const mark = 'color' in view ? { color: view.color } : { icon: icons[view.icon] };
      return to ? { to, title: view.title, count: counts?.[`${kind}/${view.handle}`], ...mark } : [];
    });
    return links.length > 0 && <SidebarNav key={kind} title={t(`sections.${kind}`)} links={links} />;
  });
}
