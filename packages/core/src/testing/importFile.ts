import { ApiError } from '../api/ApiError';
import type { ImportChange } from '../api/ImportHandler';
import type { RequestInput } from '../client/sendRequest';
import { stageLines } from '../client/stageLines';
import { entriesOf } from '../manifest/entriesOf';
import type { ResolvedContribution, ResolvedPlugin } from '../manifest/resolved';
import { englishWording } from '../project/englishWording';
import type { Project } from '../project/loadProject';
import type { ImportReport } from '../endpoints/generated';
import { fittingImporters } from '../transfer/chooseImporter';
import { columnsOf, FileRefusal, type Answers, type Position } from '../transfer/Importer';
import { readerOf, readFiles, type Reader } from '../transfer/readFiles';
import { toRecordLines } from '../transfer/recordLines';
import { skippedIn } from '../transfer/skippedIn';

export interface TestFile {
  name: string;
  /** Text is saved as UTF-8. */
  bytes: Uint8Array | string;
}

export interface TestImportOptions {
  /** The importer's key, where the file's name fits several. */
  format?: string;
  answers?: Answers;
  /** Changes the records that are stored already. */
  update?: boolean;
  /** Finds out what would happen, as the preview does, and stores nothing. */
  rehearse?: boolean;
}

export interface TestImport {
  /** As the importer read them, stored or not. */
  records: unknown[];
  added: number;
  /** How many triggers it fires, if any. */
  triggers?: number;
  /** The records that differ from the stored ones, updated or not. */
  changed: { at: Position; changes: ImportChange[] }[];
  /** In English. */
  skipped: { at: Position; reason: string }[];
  notes: { at: Position; text: string }[];
  undo: () => Promise<unknown>;
}

interface Surroundings {
  project: Project;
  pluginId: string;
  timeZone: string;
  callCore: (name: string, input: RequestInput) => Promise<unknown>;
}

/** Takes a file the whole way that the screen does. A refusal rejects with its English text as the message. */
export async function importFile(
  { project, pluginId, timeZone, callCore }: Surroundings,
  { name, bytes: given }: TestFile,
  { format, answers = {}, update, rehearse }: TestImportOptions = {},
): Promise<TestImport> {
  const { app } = project;
  const inEnglish = englishWording(project, pluginId);
  const bytes = typeof given === 'string' ? new TextEncoder().encode(given) : new Uint8Array(given);
  try {
    const offered = entriesOf(app, 'importers', pluginId).filter(
      ({ id }) => !format || (id.split('/')[1] ?? 'main') === format,
    );
    const entry = fittingImporters(offered, [{ name, size: bytes.length }])[0] as ResolvedContribution;
    const load: Reader['load'] = () => import(/* @vite-ignore */ entry.module as string);
    const reader = { ...readerOf(entry, app.plugins[pluginId] as ResolvedPlugin), load };
    const reading = await readFiles(reader, { files: [{ name, bytes }], answers, timeZone });
    const records = reading.records.map(({ record }) => record);

    const parts: string[] = [];
    const stage = (part: unknown): Promise<never> =>
      callCore('stageImport', { query: { importer: entry.id }, body: part }) as Promise<never>;
    for await (const { part } of stageLines(toRecordLines(records), app.backend.limits.fileBytes, stage))
      parts.push(part);
    const body = { importer: entry.id, parts, columns: columnsOf(reading), update, rehearse };
    const report = (await callCore('runImport', { body })) as ImportReport;
    return {
      records,
      added: report.added,
      ...(report.triggers && { triggers: report.triggers }),
      changed: report.changed.map(({ index, changes }) => ({
        at: reading.records[index]?.at ?? '',
        changes,
      })),
      skipped: skippedIn(reading, report).map(({ at, cause }) => ({
        at,
        reason: cause instanceof ApiError ? cause.message : inEnglish(cause),
      })),
      notes: reading.notes.map((note) => ({ at: note.at, text: inEnglish(note) })),
      undo: () => callCore('undoImport', { body: { receipt: report.receipt } }),
    };
  } catch (error) {
    if (error instanceof FileRefusal) error.message = inEnglish(error.wording);
    throw error;
  }
}
