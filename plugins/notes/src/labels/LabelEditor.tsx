import { ActionButton, Icon, OneLine, useBasePath } from '@dashloom/core';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  List,
  ListItem,
  Typography,
} from '@mui/material';
import add from 'dashloom:icon/add';
import bin from 'dashloom:icon/delete';
import pencil from 'dashloom:icon/edit';
import labelIcon from 'dashloom:icon/label';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Label } from '../api/generated';
import { useCalls } from '../hooks';
import { useCurrentView } from '../useCurrentView';
import { LabelForm } from './LabelForm';
import { useLabels } from './useLabels';

export function LabelEditor({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { act, call } = useCalls();
  const navigate = useNavigate();
  const basePath = useBasePath();
  const shownId = useCurrentView().labelId;
  const labels = useLabels();
  const [form, showForm] = useState<{ label?: Label }>();

  async function remove(labelId: string): Promise<void> {
    // The dialog would keep the keyboard from the message's Undo.
    onClose();
    if (labelId === shownId) await navigate(basePath || '/');
    const body = { labelId, noteIds: [] as string[] };
    await act(
      'removeLabel',
      { body: { labelId } },
      {
        message: t('labels.removed'),
        onReply: (noteIds) => (body.noteIds = noteIds),
        undo: () => call('restoreLabel', { body }),
      },
    );
  }

  if (form) return <LabelForm label={form.label} onClose={() => showForm(undefined)} />;
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <DialogTitle>{t('labels.edit')}</DialogTitle>
      <DialogContent>
        {labels.length === 0 && <Typography color="textSecondary">{t('labels.none')}</Typography>}
        <List disablePadding>
          {labels.map((label) => {
            const { id, name } = label;
            return (
              <ListItem key={id} disableGutters sx={{ gap: 0.5, py: 0.5 }}>
                <Icon icon={labelIcon} fontSize="small" color="action" mirrored />
                <OneLine sx={{ flex: 1, ml: 1 }}>{name}</OneLine>
                <ActionButton
                  size="small"
                  label={t('labels.rename', { name })}
                  icon={pencil}
                  onClick={() => showForm({ label })}
                />
                <ActionButton
                  size="small"
                  label={t('labels.remove', { name })}
                  icon={bin}
                  onClick={() => void remove(id)}
                />
              </ListItem>
            );
          })}
        </List>
      </DialogContent>
      <DialogActions sx={{ borderTop: 1, borderColor: 'divider', justifyContent: 'space-between' }}>
        <Button startIcon={<Icon icon={add} />} onClick={() => showForm({})}>
          {t('labels.new')}
        </Button>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
