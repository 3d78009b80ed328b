import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackendKind } from '../../client/useBackendKind';

/** Says that curl has nothing to reach, where the API runs in the browser. */
export function DemoNote(): ReactNode {
  const { t } = useTranslation();
  return (
    useBackendKind() === 'mock' && (
      <Alert severity="info" role="note" sx={{ borderRadius: 0 }}>
        {t('tokens.demo')}
      </Alert>
    )
  );
}
