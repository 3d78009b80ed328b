import { LoadingState, SidebarNav, useRouteAddress } from '@dashloom/core';
import pencil from 'dashloom:icon/edit';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';
import { LabelsDialog } from './labels/LabelsDialog';
import { useViews } from './useViews';
import { iconOf } from './viewIcons';

export function MailSidebar(): ReactElement {
  const { t } = useTranslation();
  const views = useViews();
  const counts = useQuery('viewCounts').data;
  const routeAddress = useRouteAddress();
  const [isEditing, setIsEditing] = useState(false);
  const editLabels = { title: t('labels.edit'), icon: pencil, run: () => setIsEditing(true) };
  if (views.folder.length === 0) return <LoadingState rows={8} rowHeight={28} />;

  return (
    <>
      {(['folder', 'filter', 'label'] as const).map((kind) => {
        const links = views[kind].flatMap((view) => {
          const to = routeAddress(kind, { [`${kind}Handle`]: view.handle });
          const mark = 'color' in view ? { color: view.color } : { icon: iconOf(view.handle) };
          return to ? { to, title: view.title, count: counts?.[`${kind}/${view.handle}`], ...mark } : [];
        });
        const action = kind === 'label' ? editLabels : undefined;
        return (
          (links.length > 0 || action) && (
            <SidebarNav key={kind} title={t(`sections.${kind}`)} links={links} action={action} />
          )
        );
      })}

      {isEditing && <LabelsDialog onClose={() => setIsEditing(false)} />}
    </>
  );
}
