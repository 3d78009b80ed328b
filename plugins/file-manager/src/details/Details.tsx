import { ActionButton } from '@dashloom/core';
import { Box, Stack, Typography } from '@mui/material';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '../api/generated';
import { FileIcon } from '../FileIcon';
import { useEntryActions } from '../useEntryActions';
import { useEntryTexts, type Fact } from '../useEntryTexts';
import { Preview } from './Preview';

const folderFacts: Fact[] = ['type', 'location', 'owner', 'created'];
const fileFacts: Fact[] = ['type', 'size', 'location', 'owner', 'modified', 'opened', 'created'];

export function Details({ entry }: { entry: Entry }): ReactElement {
  const { t } = useTranslation();
  const texts = useEntryTexts();
  const actions = useEntryActions(entry).filter(({ key }) => key !== 'details');
  return (
    <Stack sx={{ gap: 2 }}>
      {entry.preview ? (
        <Preview entry={entry} maxHeight={220} />
      ) : (
        <Stack sx={{ alignItems: 'center', py: 5, borderRadius: 1, bgcolor: 'action.hover' }}>
          <FileIcon entry={entry} size={64} />
        </Stack>
      )}
      <Stack direction="row" sx={{ gap: 1 }}>
        {actions.map(({ key, title, icon, run }) => (
          <ActionButton key={key} label={title} icon={icon} onClick={run} />
        ))}
      </Stack>
      <Box
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: 1.25, columnGap: 2, m: 0 }}
      >
        {(entry.type === 'folder' ? folderFacts : fileFacts).map((fact) => (
          <Fragment key={fact}>
            <Typography component="dt" color="textSecondary">
              {t(`field.${fact}`)}
            </Typography>
            <Typography component="dd" sx={{ overflowWrap: 'anywhere' }}>
              {texts[fact](entry)}
            </Typography>
          </Fragment>
        ))}
      </Box>
    </Stack>
  );
}
