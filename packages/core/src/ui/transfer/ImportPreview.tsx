import { Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '../../i18n/useFormats';
import { isObject } from '../../manifest/json';
import type { ImportReport } from '../../services/generated';
import type { PackedReading } from '../../transfer/answerReadRequests';
import { skippedIn } from '../../transfer/skippedIn';
import { ImportSection } from './ImportSection';
import { RemarkList } from './RemarkList';

interface ImportPreviewProps {
  fields: string[];
  reading: PackedReading;
  /** Once the backend has said what it would take. */
  report: ImportReport | undefined;
}

function useValueText(): (value: unknown) => string {
  const { t } = useTranslation();
  const formats = useFormats();
  return function textOf(value): string {
    if (typeof value === 'number') return formats.number(value);
    if (typeof value === 'boolean') return t(value ? 'common.yes' : 'common.no');
    if (Array.isArray(value)) return value.some(isObject) ? formats.number(value.length) : value.join(', ');
    if (typeof value !== 'string') return '';
    if (!/^\d{4}-\d\d-\d\d(T.*Z)?$/.test(value) || Number.isNaN(Date.parse(value))) return value;
    return value.includes('T') ? formats.dateTime(value) : formats.date(value);
  };
}

/** The first records as they were read, and all that will be skipped or changed. */
export function ImportPreview({ fields, reading, report }: ImportPreviewProps): ReactElement {
  const { t } = useTranslation();
  const textOf = useValueText();
  const skipped = useMemo(() => skippedIn(reading, report), [reading, report]);
  const notes = useMemo(() => reading.notes.map(({ at, ...cause }) => ({ at, cause })), [reading]);
  const titleOf = (field: string): string =>
    t(reading.sheet?.fields[field] ?? `fields.${field.replace(/\..*/, '')}`, {
      defaultValue: reading.sheet?.fields[field] ?? field,
    });
  const found = t('transfer.found', { count: reading.records.length });

  return (
    <>
      <ImportSection title={found}>
        {reading.samples.length > 0 && fields.length > 0 && (
          <TableContainer
            tabIndex={0}
            sx={{ border: 1, borderColor: 'divider', borderRadius: 1, '& tr:last-child td': { border: 0 } }}
          >
            <Table size="small" aria-label={t('transfer.firstRecords')}>
              <TableHead>
                <TableRow>
                  {fields.map((field) => (
                    <TableCell key={field}>{titleOf(field)}</TableCell>
                  ))}
                </TableRow>
              </TableHead>
              <TableBody
                sx={{
                  '& td': {
                    maxWidth: 240,
                    overflow: 'hidden',
                    textOverflow: 'ellipsis',
                    whiteSpace: 'nowrap',
                  },
                }}
              >
                {reading.samples.map((values, row) => (
                  <TableRow key={row}>
                    {fields.map((field, index) => (
                      <TableCell key={field}>
                        <bdi>{textOf(values[index])}</bdi>
                      </TableCell>
                    ))}
                  </TableRow>
                ))}
              </TableBody>
            </Table>
          </TableContainer>
        )}
      </ImportSection>
      <RemarkList
        title={t('transfer.skipped', { count: skipped.length })}
        remarks={skipped}
        titleOf={titleOf}
      />
      <RemarkList title={t('transfer.notes')} remarks={notes} titleOf={titleOf} />
    </>
  );
}
