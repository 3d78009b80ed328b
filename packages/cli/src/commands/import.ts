import { englishWording } from '@dashloom/core/internal';
import { ApiError, importAs } from '@dashloom/core/internal/server';
import { columnsOf, skippedIn, type Position } from '@dashloom/core/internal/files';
import type { ImportChange } from '@dashloom/core/transfer';
import { openProjectQuickly } from '../openProjectQuickly';
import { emptyHost, onServerData, type TransferOptions } from '../transfer/pluginHost';
import { readChosenFiles, type ReadOptions } from '../transfer/readChosenFiles';

interface ImportOptions extends TransferOptions, ReadOptions {
  dryRun?: boolean;
  json?: boolean;
  update?: boolean;
}

const placeOf = (at: Position): string => (typeof at === 'number' ? `line ${at}` : at);

/** A file's own words could drive the terminal. */
const lineOf = (...parts: string[]): string =>
  parts
    .filter(Boolean)
    .join(': ')
    .replace(/\p{Cc}/gu, ' ');

const shown = (value: unknown): string => (value === undefined ? 'nothing' : JSON.stringify(value));

const describeChange = ({ field, part, from, to }: ImportChange): string =>
  `${field}${part ? ` of ${part}` : ''} from ${shown(from)} to ${shown(to)}`;

const counted = (count: number): string => `${count} ${count === 1 ? 'record' : 'records'}`;

export async function importFiles(pluginId: string, files: string[], options: ImportOptions): Promise<void> {
  const project = await openProjectQuickly(options.config);
  const { importer, reading } = await readChosenFiles(project, pluginId, files, options);
  const read = reading.records.map(({ record }) => record);
  // Even a dry run stores them, and takes them back, so that it skips just what the plugin would refuse.
  const settings = {
    importer: importer.id,
    columns: columnsOf(reading),
    update: options.update,
    rehearse: options.dryRun,
  };
  const report =
    options.dryRun && !options.user
      ? await importAs(await emptyHost(project, pluginId), undefined, read, settings)
      : await onServerData(project, pluginId, options, (host, login) =>
          importAs(host, login, read, settings),
        );

  const inEnglish = englishWording(project, pluginId);
  const skipped = skippedIn(reading, report).map(({ at, cause }) => ({
    at: placeOf(at),
    reason: cause instanceof ApiError ? cause.message : inEnglish(cause),
  }));
  const changed = report.changed.map(({ index, changes }) => ({
    at: placeOf(reading.records[index]?.at ?? ''),
    changes,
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
    const notNew = [...report.refused, ...report.changed].map(({ index }) => index);
    const leftOut = new Set([...report.duplicates, ...notNew]);
    console.log(
      JSON.stringify(
        { records: read.filter((_record, index) => !leftOut.has(index)), changed, skipped },
        null,
        2,
      ),
    );
    return;
  }
  for (const { at, reason } of skipped) console.log(lineOf(`Skipped ${at}`, reason));
  const [imported, updated, left] = options.dryRun
    ? ['It would import', 'update', 'skip']
    : ['Imported', 'updated', 'skipped'];
  for (const { at, changes } of changed)
    console.log(
      lineOf(
        `${options.update && !options.dryRun ? 'Updated' : 'Changed'} ${at}`,
        changes.map(describeChange).join('; '),
      ),
    );
  const parts = [
    `${imported} ${counted(report.added)}`,
    report.updated > 0 && `${updated} ${report.updated}`,
    skipped.length > 0 && `${left} ${skipped.length}`,
  ].filter(Boolean);
  console.log(`${parts.join(', ').replace(/, (?!.*, )/, ', and ')}.`);
  if (report.triggers)
    console.log(`Triggers ${options.dryRun ? 'that it would fire' : 'fired'}: ${report.triggers}.`);
  if (changed.length > report.updated) console.log(`--update would change ${counted(changed.length)}.`);
}
