import { Breadcrumbs, Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import { useQuery } from './hooks';
import { ROOT } from './root';
import { usePlace } from './usePlace';

interface TrailProps {
  folderId: string;
  /** Without it, the folders above are links. */
  onChoose?: (folderId: string) => void;
}

export function Trail({ folderId, onChoose }: TrailProps): ReactElement {
  const { t } = useTranslation();
  const { folderAddress } = usePlace();
  const { data = [] } = useQuery('trail', { query: { id: folderId } }, { keepPrevious: true });
  const targetOf = (id: string): object =>
    onChoose
      ? { component: 'button', onClick: () => onChoose(id) }
      : { component: RouterLink, to: folderAddress(id) };
  return (
    <Breadcrumbs aria-label={t('path')} maxItems={Infinity} sx={{ overflowWrap: 'anywhere' }}>
      {[{ id: ROOT, name: t('root') }, ...data].map(({ id, name }) =>
        id === folderId ? (
          <Typography key={id} aria-current="location" color="textPrimary">
            <bdi>{name}</bdi>
          </Typography>
        ) : (
          <Link key={id} {...targetOf(id)} variant="body1" underline="hover" sx={{ display: 'block' }}>
            <bdi>{name}</bdi>
          </Link>
        ),
      )}
    </Breadcrumbs>
  );
}
