import { Avatar, PageLayout, useUser } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AboutTab } from './AboutTab';
import { AccountActions } from './AccountActions';
import { MediaTab } from './MediaTab';
import { TimelineTab } from './TimelineTab';

export default function ProfilePage(): ReactElement {
  const { t } = useTranslation();
  const { displayName = t('guards.guest'), photoURL } = useUser()?.data ?? {};
  const title = (
    <Box component="span" sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
      <span aria-hidden>
        <Avatar name={displayName} src={photoURL} size={64} />
      </span>
      <bdi>{displayName}</bdi>
    </Box>
  );
  return (
    <PageLayout
      title={title}
      actions={<AccountActions />}
      tabs={[
        { key: 'timeline', title: t('profile.timeline'), content: <TimelineTab /> },
        { key: 'photos-videos', title: t('profile.media'), content: <MediaTab /> },
        { key: 'about', title: t('profile.about'), content: <AboutTab /> },
      ]}
    />
  );
}
