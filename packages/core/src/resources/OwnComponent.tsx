import { Skeleton } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoadComponent } from '../client/ClientApp';
import { useLoaded } from '../client/useLoaded';

/** A component that the plugin has named for one field. */
export function OwnComponent({ load, props }: { load: LoadComponent; props: object }): ReactElement {
  const { t } = useTranslation();
  const { value, error } = useLoaded(load, load);
  if (error) throw new Error(t('states.codeMissing'));
  return value ? <value.default {...props} /> : <Skeleton width={80} />;
}
