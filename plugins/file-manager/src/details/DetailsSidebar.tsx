import { ActionButton, ErrorState, QueryView } from '@dashloom/core';
import { Box, Drawer, Stack, Typography, useMediaQuery } from '@mui/material';
import closeIcon from 'dashloom:icon/close';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../hooks';
import { Details } from './Details';

const WIDTH = 320;

/** Beside the list, or over it where there is no room for both. */
export function DetailsSidebar({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const isWide = useMediaQuery(({ breakpoints }) => breakpoints.up('lg'), { noSsr: true });
  const result = useQuery('details', { query: { id } });
  const content = (
    <Box sx={{ px: 2, pb: 2 }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, py: 1.5 }}>
        <Typography variant="h3" component="h2" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          <bdi>{result.data?.name ?? t('details')}</bdi>
        </Typography>
        <ActionButton label={t('common.close')} icon={closeIcon} sx={{ mr: -1 }} onClick={onClose} />
      </Stack>
      {/* The last reply would otherwise outlive an item that was deleted elsewhere. */}
      {result.error ? (
        <ErrorState error={result.error} retry={result.retry} />
      ) : (
        <QueryView result={result}>{(entry) => <Details entry={entry} />}</QueryView>
      )}
    </Box>
  );
  return isWide ? (
    <Box
      component="section"
      aria-label={t('details')}
      sx={{ width: WIDTH, flex: 'none', overflowY: 'auto', borderLeft: 1, borderColor: 'divider' }}
    >
      {content}
    </Box>
  ) : (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': t('details'), sx: { width: WIDTH, maxWidth: '100%' } } }}
    >
      {content}
    </Drawer>
  );
}
