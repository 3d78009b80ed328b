import { ActionButton, ColorDot, Icon, OneLine, useRouteAddress } from '@dashloom/core';
import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import add from 'dashloom:icon/add';
import bin from 'dashloom:icon/delete';
import editIcon from 'dashloom:icon/edit';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Label } from '../api/generated';
import { useCalls } from '../hooks';
import { useCurrentView } from '../useCurrentView';
import { useViews } from '../useViews';
import { LabelForm } from './LabelForm';

export function LabelsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { act, call } = useCalls();
  const navigate = useNavigate();
  const inbox = useRouteAddress()('folder', { folderHandle: 'inbox' });
  const { kind, handle } = useCurrentView();
  const labels = useViews().label;
  const [editing, edit] = useState<{ label?: Label }>();

  async function remove({ id: labelId, handle: removed }: Label): Promise<void> {
    // A message's Undo is out of the keyboard's reach behind a dialog.
    onClose();
    if (inbox && kind === 'label' && handle === removed) await navigate(inbox);
    let selectedMailIds: string[] = [];
    await act(
      'removeLabel',
      { body: { labelId } },
      {
        message: t('labels.removed'),
        onReply: (holders) => (selectedMailIds = holders),
        undo: () => call('restoreLabel', { body: { labelId, selectedMailIds } }),
      },
    );
  }

  if (editing)
    return <LabelForm label={editing.label} labelCount={labels.length} onClose={() => edit(undefined)} />;
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <DialogTitle>{t('labels.edit')}</DialogTitle>
      <DialogContent>
        {labels.length === 0 && <Typography color="textSecondary">{t('labels.none')}</Typography>}
        {labels.map((label) => (
          <Box key={label.id} sx={{ display: 'flex', alignItems: 'center', gap: 0.5, minHeight: 40 }}>
            <ColorDot color={label.color} />
            <OneLine sx={{ flex: 1, ml: 1 }}>{label.title}</OneLine>
            <ActionButton
              size="small"
              label={t('labels.editOne', { title: label.title })}
              icon={editIcon}
              onClick={() => edit({ label })}
            />
            <ActionButton
              size="small"
              label={t('labels.removeOne', { title: label.title })}
              icon={bin}
              onClick={() => void remove(label)}
            />
          </Box>
        ))}
      </DialogContent>
      <DialogActions sx={{ borderTop: 1, borderColor: 'divider', justifyContent: 'space-between' }}>
        <Button startIcon={<Icon icon={add} />} onClick={() => edit({})}>
          {t('labels.new')}
        </Button>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
