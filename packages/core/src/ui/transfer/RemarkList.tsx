import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '../../api/ApiError';
import { describeError, describeFieldError } from '../../client/describeError';
import type { Skipped } from '../../transfer/skippedIn';
import { ImportSection } from './ImportSection';

const FIRST_SHOWN = 10;
const MORE_SHOWN = 200;

interface RemarkListProps {
  title: string;
  remarks: Skipped[];
  /** Of a field. */
  titleOf: (field: string) => string;
}

export function RemarkList({ title, remarks, titleOf }: RemarkListProps): ReactNode {
  const { t } = useTranslation();
  const [limit, setLimit] = useState(FIRST_SHOWN);
  if (remarks.length === 0) return null;

  function reasonOf({ cause }: Skipped): string {
    if (!(cause instanceof ApiError)) return t(`transfer.${cause.code}`, { ...cause.values });
    const faults = Object.entries(cause.fields ?? {}).map(
      ([field, fault]) => `${titleOf(field.replace(/\..*/, ''))}: ${describeFieldError(t, fault)}`,
    );
    return faults.join('; ') || describeError(t, cause);
  }
  const placeOf = ({ at, name }: Skipped): string =>
    [...new Set([typeof at === 'number' ? t('transfer.line', { line: at }) : at, name])]
      .filter(Boolean)
      .join(' · ');

  return (
    <ImportSection title={title}>
      <Box
        component="ul"
        sx={{
          m: 0,
          p: 0,
          display: 'grid',
          gap: 0.5,
          listStyle: 'none',
          typography: 'body2',
          overflowWrap: 'anywhere',
        }}
      >
        {remarks.slice(0, limit).map((remark, index) => (
          <li key={index}>
            {placeOf(remark) && (
              <Box component="span" sx={{ mr: 1, color: 'text.secondary' }}>
                <bdi>{placeOf(remark)}</bdi>{' '}
              </Box>
            )}
            {reasonOf(remark)}
          </li>
        ))}
      </Box>
      {remarks.length > limit && (
        <Button size="small" onClick={() => setLimit(limit + MORE_SHOWN)} sx={{ mt: 1 }}>
          {t('transfer.showMore')}
        </Button>
      )}
    </ImportSection>
  );
}
