import { EmptyState } from '@dashloom/core';
import { Box } from '@mui/material';
import mailIcon from 'dashloom:icon/mail';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const keys = {
  J: 'actions.next',
  K: 'actions.previous',
  C: 'compose.button',
  R: 'compose.reply',
  A: 'compose.replyAll',
  F: 'compose.forward',
  S: 'actions.starred.on',
  U: 'actions.read.off',
  Del: 'common.delete',
};

/** Fills the reading pane while no message is open. */
export function KeyGuide(): ReactElement {
  const { t } = useTranslation();
  const guide = (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: 'grid',
        gridTemplateColumns: 'auto auto',
        alignItems: 'center',
        gap: 1,
        columnGap: 1.5,
        typography: 'body2',
        color: 'text.secondary',
        '@media (pointer: coarse), (max-height: 720px)': { display: 'none' },
      }}
    >
      {Object.entries(keys).map(([key, text]) => (
        <Fragment key={key}>
          <Box
            component="dt"
            sx={{ px: 0.75, border: 1, borderColor: 'divider', borderRadius: 0.75, typography: 'caption' }}
          >
            {key}
          </Box>
          <Box component="dd" sx={{ m: 0, textAlign: 'left' }}>
            {t(text)}
          </Box>
        </Fragment>
      ))}
    </Box>
  );
  return <EmptyState icon={mailIcon} title={t('choose')} action={guide} />;
}
