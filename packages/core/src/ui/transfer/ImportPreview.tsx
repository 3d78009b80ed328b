import {
  Alert,
  Box,
  Chip,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
} from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportReport } from '../../endpoints/generated';
import type { PackedReading } from '../../transfer/answerReadRequests';
import { skippedIn } from '../../transfer/skippedIn';
import { ChangeList } from './ChangeList';
import { ImportSection } from './ImportSection';
import { RemarkList } from './RemarkList';
import { useValueText } from './useValueText';

interface ImportPreviewProps {
  fields: string[];
  reading: PackedReading;
  /** Once the backend has said what it would take. */
  report: ImportReport | undefined;
  update: boolean;
  onUpdate: (update: boolean) => void;
}

/** The first records as they were read, and all that will be skipped or changed. */
export function ImportPreview({
  fields,
  reading,
  report,
  update,
  onUpdate,
}: ImportPreviewProps): ReactElement {
  const { t } = useTranslation();
  const textOf = useValueText();
  const skipped = useMemo(() => skippedIn(reading, { refused: report?.refused }), [reading, report]);
  const unchanged = useMemo(
    () => skippedIn({ ...reading, skipped: [] }, { duplicates: report?.duplicates }),
    [reading, report],
  );
  const notes = useMemo(() => reading.notes.map(({ at, ...cause }) => ({ at, cause })), [reading]);
  const titleOf = (field: string): string =>
    t(reading.sheet?.fields[field] ?? `fields.${field.replace(/\..*/, '')}`, {
      defaultValue: reading.sheet?.fields[field] ?? field,
    });
  const found = t('transfer.found', { count: reading.records.length });
  const counts = Object.entries({
    new: report?.added,
    changed: report?.updated,
    unchanged: unchanged.length,
  }).filter(([, count]) => count);

  return (
    <>
      <ImportSection title={found}>
        {counts.length > 0 && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 1.5 }}>
            {counts.map(([kind, count]) => (
              <Chip key={kind} size="small" label={t(`transfer.counts.${kind}`, { count })} />
            ))}
          </Box>
        )}
        {!!report?.triggers && (
          <Alert severity="warning" sx={{ mb: 1.5 }}>
            {t('transfer.triggers', { count: report.triggers })}
          </Alert>
        )}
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
      {!!report?.changed.length && (
        <ChangeList
          changed={report.changed}
          records={reading.records}
          titleOf={titleOf}
          update={update}
          onUpdate={onUpdate}
        />
      )}
      <RemarkList
        title={t('transfer.skipped', { count: skipped.length })}
        remarks={skipped}
        titleOf={titleOf}
      />
      <RemarkList title={t('transfer.notes')} remarks={notes} titleOf={titleOf} />
      <RemarkList
        title={t('transfer.counts.unchanged', { count: unchanged.length })}
        remarks={unchanged}
        titleOf={titleOf}
        firstShown={3}
      />
    </>
  );
}
