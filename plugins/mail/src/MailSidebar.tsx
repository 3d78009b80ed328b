import { Icon, LoadingState, SidebarNav, useRouteAddress } from '@dashloom/core';
import { Button } from '@mui/material';
import tune from 'dashloom:icon/tune';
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
  if (views.folder.length === 0) return <LoadingState rows={8} rowHeight={28} />;

  return (
    <>
      {(['folder', 'filter', 'label'] as const).map((kind) => {
        const links = views[kind].flatMap((view) => {
          const to = routeAddress(kind, { [`${kind}Handle`]: view.handle });
          const mark = 'color' in view ? { color: view.color } : { icon: iconOf(view.handle) };
          return to ? { to, title: view.title, count: counts?.[`${kind}/${view.handle}`], ...mark } : [];
        });
        return links.length > 0 && <SidebarNav key={kind} title={t(`sections.${kind}`)} links={links} />;
      })}
      <Button
        size="small"
        color="inherit"
        sx={{ mt: 0.5, gap: 1.5, justifyContent: 'flex-start', color: 'text.secondary' }}
        onClick={() => setIsEditing(true)}
      >
        <Icon icon={tune} fontSize="small" />
        {t('labels.edit')}
      </Button>
      {isEditing && <LabelsDialog onClose={() => setIsEditing(false)} />}
    </>
  );
}
