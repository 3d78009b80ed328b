import {
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  FormControlLabel,
} from '@mui/material';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isolated } from '../isolated';
import type { Clash } from './UploadQueue';

export function ClashDialog({
  clash: { existing, answer },
  hasMore,
}: {
  clash: Clash;
  hasMore: boolean;
}): ReactElement {
  const { t } = useTranslation();
  const textId = useId();
  const [always, setAlways] = useState(false);
  const isFolder = existing.type === 'folder';
  return (
    <Dialog
      open
      fullWidth
      maxWidth="xs"
      role="alertdialog"
      aria-describedby={textId}
      onClose={() => answer('cancel')}
    >
      <DialogTitle sx={{ overflowWrap: 'anywhere' }}>
        {t('clash.title', { name: isolated(existing.name) })}
      </DialogTitle>
      <DialogContent sx={{ pb: 0.5 }}>
        <DialogContentText id={textId}>{t(isFolder ? 'clash.folder' : 'clash.file')}</DialogContentText>
        {hasMore && (
          <FormControlLabel
            label={t('clash.always')}
            control={
              <Checkbox size="small" checked={always} onChange={(_event, checked) => setAlways(checked)} />
            }
          />
        )}
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap' }}>
        <Button color="inherit" onClick={() => answer('cancel', always)}>
          {t('common.cancel')}
        </Button>
        {!isFolder && (
          <Button color="error" onClick={() => answer('replace', always)}>
            {t('clash.replace')}
          </Button>
        )}
        <Button autoFocus variant="contained" onClick={() => answer('keepBoth', always)}>
          {t('clash.keepBoth')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
