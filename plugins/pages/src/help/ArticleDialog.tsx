import { QueryView, SafeHtml } from '@dashloom/core';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../hooks';

export function ArticleDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const result = useQuery('article', { query: { id } });
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>
        <bdi>{result.data?.title ?? t('help.title')}</bdi>
      </DialogTitle>
      <DialogContent>
        <QueryView result={result}>{({ content }) => <SafeHtml html={content} />}</QueryView>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
