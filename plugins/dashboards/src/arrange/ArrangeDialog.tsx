import { QueryView } from '@dashloom/core';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCalls, useQuery } from '../hooks';
import { useArrangement } from './useArrangement';
import { WidgetList, type Choices } from './WidgetList';

export default function ArrangeDialog({
  area,
  onClose,
}: {
  area: string;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation();
  const { act } = useCalls();
  const stored = useQuery('arrangements');
  const { usual, widgets, hidden } = useArrangement(area);
  const [draft, setDraft] = useState<Choices>();
  const usualOrder = usual.map(({ id }) => id);

  function save(): void {
    onClose();
    if (!draft) return;
    // Someone who has moved nothing keeps following the config's order.
    const body = { ...draft, id: area, order: draft.order.join() === usualOrder.join() ? [] : draft.order };
    void act(
      'saveArrangement',
      { body },
      { preview: { arrangements: (all) => [{ ...body, version: 0 }, ...all] } },
    );
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth="xs"
      onClose={(_event, reason) => (draft && reason === 'backdropClick') || onClose()}
    >
      <DialogTitle>{t('arrange.title')}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary" sx={{ mb: 1.5 }}>
          {t(usual.length > 0 ? 'arrange.hint' : 'noWidgets.text')}
        </Typography>
        <QueryView result={stored} rows={usual.length}>
          {() => (
            <WidgetList
              widgets={usual}
              choices={draft ?? { order: widgets.map(({ id }) => id), hidden }}
              onChange={setDraft}
            />
          )}
        </QueryView>
      </DialogContent>
      <DialogActions sx={{ borderTop: 1, borderColor: 'divider' }}>
        <Button
          color="inherit"
          sx={{ mr: 'auto' }}
          onClick={() => setDraft({ order: usualOrder, hidden: [] })}
        >
          {t('arrange.reset')}
        </Button>
        <Button color="inherit" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button variant="contained" onClick={save}>
          {t('common.save')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
