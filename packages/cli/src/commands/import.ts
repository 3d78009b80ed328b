import { englishWording } from '@dashloom/core/internal';
import { ApiError, importAs } from '@dashloom/core/internal/backend';
import { skippedIn, type Position } from '@dashloom/core/internal/transfer';
import { openProjectQuickly } from '../openProject';
import { emptyHost, onServerData, type TransferOptions } from '../transfer/pluginHost';
import { readChosenFiles, type ReadOptions } from '../transfer/readChosenFiles';

interface ImportOptions extends TransferOptions, ReadOptions {
  dryRun?: boolean;
  json?: boolean;
}

const placeOf = (at: Position): string => (typeof at === 'number' ? `line ${at}` : at);

/** A file's own words could drive the terminal. */
const lineOf = (...parts: string[]): string =>
  parts
    .filter(Boolean)
    .join(': ')
    .replace(/\p{Cc}/gu, ' ');

const counted = (count: number): string => `${count} ${count === 1 ? 'record' : 'records'}`;

export async function importFiles(pluginId: string, files: string[], options: ImportOptions): Promise<void> {
  const project = openProjectQuickly(options.config);
  const { importer, reading } = await readChosenFiles(project, pluginId, files, options);
  const read = reading.records.map(({ record }) => record);
  // Even a dry run stores them, in memory, so that it skips just what the plugin would refuse.
  const report = options.dryRun
    ? await importAs(await emptyHost(project, pluginId), undefined, importer.id, read)
    : await onServerData(project, pluginId, options, (host, login) =>
        importAs(host, login, importer.id, read),
      );

  const inEnglish = englishWording(project, pluginId);
  const skipped = skippedIn(reading, report).map(({ at, cause }) => ({
    at: placeOf(at),
    reason: cause instanceof ApiError ? cause.message : inEnglish(cause),
  }));
  const unmatched = reading.sheet?.columns.filter(({ field, sample }) => !field && sample) ?? [];
  for (const note of reading.notes) console.error(lineOf(placeOf(note.at), inEnglish(note)));
  if (unmatched.length > 0)
    console.error(
      lineOf(
        'Columns left out, unless --column gives them a field',
        unmatched.map(({ header, position }) => header || `#${position}`).join(', '),
      ),
    );

  if (options.json) {
    const leftOut = new Set([...report.duplicates, ...report.refused.map(({ index }) => index)]);
    console.log(
      JSON.stringify({ records: read.filter((_record, index) => !leftOut.has(index)), skipped }, null, 2),
    );
    return;
  }
  for (const { at, reason } of skipped) console.log(lineOf(`Skipped ${at}`, reason));
  const rest = skipped.length > 0 ? `, and ${options.dryRun ? 'skip' : 'skipped'} ${skipped.length}` : '';
  console.log(`${options.dryRun ? 'It would import' : 'Imported'} ${counted(report.added)}${rest}.`);
}
