import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import {
  englishWording,
  type Project,
  type ResolvedContribution,
  type ResolvedPlugin,
} from '@dashloom/core/internal';
import {
  FileRefusal,
  fittingImporters,
  readerOf,
  readFiles,
  type Answers,
  type Reading,
} from '@dashloom/core/internal/files';
import type { Pairs } from '../program/pairs';
import type { TableFlags } from '../scaffold/fromTable/tableFlags';
import { sayWhich } from '../sayWhich';
import { formatKey, formatsOf } from './formats';
import { importSource } from '../importSource';

export interface ReadOptions extends TableFlags {
  format?: string;
  column?: Pairs;
  answer?: Pairs;
  timeZone?: string;
}

const flags: Record<string, string | undefined> = {
  dateOrder: '--date-order',
  decimal: '--decimal',
  encoding: '--encoding',
  headerRow: '--header-row',
  sheet: '--sheet',
};

async function sizeOf(file: string): Promise<number> {
  const stats = await stat(file).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Error(code === 'ENOENT' ? `${file} does not exist.` : `${file} cannot be read: ${message}`);
  });
  if (stats.isDirectory()) throw new Error(`${file} is a folder. Name the files in it.`);
  return stats.size;
}

async function chooseImporter(
  { app }: Project,
  pluginId: string,
  files: string[],
  format?: string,
): Promise<ResolvedContribution> {
  const offered = formatsOf(app, 'importers', pluginId, format);
  // A format that is named outright takes a file of any name.
  const nameOf = (file: string): string =>
    path.basename(file) + (format ? (offered[0]?.extensions?.[0] ?? '') : '');
  const fitting = fittingImporters(
    offered,
    await Promise.all(files.map(async (file) => ({ name: nameOf(file), size: await sizeOf(file) }))),
  );
  if (fitting.length > 1)
    throw new Error(
      `Say what ${files[0]} holds with one of:${fitting.map((entry) => `\n  --format ${formatKey(entry)}`).join('')}`,
    );
  return fitting[0] as ResolvedContribution;
}

function remedyFor({ question }: FileRefusal): string {
  if (!question) return '';
  const flag = flags[question.name] ? `${flags[question.name]} ` : `--answer ${question.name}=`;
  return sayWhich(flag, question.choices);
}

function assertSomeColumn({ sheet }: Reading<unknown>, file: string): void {
  if (!sheet || sheet.columns.some(({ field }) => field)) return;
  const headers = sheet.columns.map(({ header, position }) => header || `#${position}`);
  throw new Error(
    `${file}: None of its columns is known: ${headers.join(', ')}. Give each that you want a field, as in --column "${headers[0]}=${Object.keys(sheet.fields)[0]}". The fields are: ${Object.keys(sheet.fields).join(', ')}.`,
  );
}

/** Reads files with the plugin's importer for them. What they leave open is refused, with the flag that settles it. */
export async function readChosenFiles(
  project: Project,
  pluginId: string,
  files: string[],
  {
    format,
    column = [],
    answer = [],
    timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone,
    ...given
  }: ReadOptions,
): Promise<{ importer: ResolvedContribution; reading: Reading<unknown> }> {
  const { dateOrder, decimal, encoding, delimiter, headerRow, sheet } = given;
  const answers: Answers = {
    ...Object.fromEntries(answer),
    dateOrder,
    decimal,
    encoding,
    delimiter,
    headerRow,
    sheet,
    columns: Object.fromEntries(column),
  };
  try {
    const importer = await chooseImporter(project, pluginId, files, format);
    const reading = await readFiles(
      {
        ...readerOf(importer, project.app.plugins[pluginId] as ResolvedPlugin),
        load: () => importSource(importer.module as string),
      },
      {
        answers,
        timeZone,
        files: await Promise.all(
          files.map(async (file) => ({
            name: path.basename(file),
            bytes: new Uint8Array(await readFile(file)),
          })),
        ),
      },
    );
    assertSomeColumn(reading, files.join(', '));
    return { importer, reading };
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;
    throw new Error(
      `${files.length === 1 ? `${files[0]}: ` : ''}${englishWording(project, pluginId)(error.wording)}${remedyFor(error)}`,
      { cause: error },
    );
  }
}
