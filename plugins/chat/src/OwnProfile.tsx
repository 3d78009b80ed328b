import { ActionMenu, Icon, type MenuAction } from '@dashloom/core';
import { Box } from '@mui/material';
import expand from 'dashloom:icon/keyboard_arrow_down';
import mood from 'dashloom:icon/mood';
import { lazy, Suspense, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { HeaderBar, PersonHeading } from './HeaderBar';
import { useCalls, useQuery } from './hooks';
import { statusColors, statuses } from './statuses';

// The docked panel is on every page, which should not all pay for the form library.
const ProfileForm = lazy(() => import('./ProfileForm'));

interface OwnProfileProps {
  isEditing: boolean;
  setIsEditing: (isEditing: boolean) => void;
}

export function OwnProfile({ isEditing, setIsEditing }: OwnProfileProps): ReactElement {
  const { t } = useTranslation();
  const { act } = useCalls();
  const { data: profile } = useQuery('profile');
  if (!profile) return <HeaderBar />;

  const choices = statuses.map((status): MenuAction => ({
    key: status,
    title: t(`status.${status}`),
    mark: (
      <Box sx={{ width: 10, height: 10, m: '5px', borderRadius: '50%', bgcolor: statusColors[status] }} />
    ),
    checked: status === profile.status,
    run: () =>
      act('updateUser', { body: { status } }, { preview: { profile: (shown) => ({ ...shown, status }) } }),
  }));
  const setMood = {
    key: 'mood',
    title: t('profile.setMood'),
    mark: <Icon icon={mood} fontSize="small" color="action" />,
    run: () => setIsEditing(true),
  };
  return (
    <HeaderBar>
      <PersonHeading person={profile} />
      <ActionMenu label={t('profile.title')} icon={expand} actions={[...choices, setMood]} />
      <Suspense>
        {isEditing && <ProfileForm profile={profile} onClose={() => setIsEditing(false)} />}
      </Suspense>
    </HeaderBar>
  );
}
