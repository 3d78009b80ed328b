import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { CopyBox } from './CopyBox';

/** A click beside it leaves it open, since that would lose the token for good. */
export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const address = `${location.origin}${useRuntime().app.backend.url}/api/core/openapi`;
  return (
    <Dialog open fullWidth onClose={(_event, reason) => reason === 'escapeKeyDown' && onClose()}>
      <DialogTitle>{t('tokens.ready')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5 }}>
        <Typography>{t('tokens.once')}</Typography>
        <CopyBox text={secret} label={t('tokens.copy')} />
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          {t('tokens.try')}
        </Typography>
        <CopyBox
          text={`curl -H 'Authorization: Bearer ${secret}' '${address}' -o openapi.json`}
          label={t('tokens.copyCommand')}
        />
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          {t('tokens.done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
