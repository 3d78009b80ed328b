import { readFile, stat } from 'node:fs/promises';
import {
  readColumns,
  readTable,
  TableError,
  type Column,
  type Remedy,
  type Table,
} from '@dashloom/core/internal/tables';
import type { TableFlags } from './tableFlags';

export type Ask = (question: string, choices: string[]) => Promise<string>;

const MAX_MEGABYTES = 100;

async function readBytes(file: string): Promise<Uint8Array> {
  try {
    if ((await stat(file)).size <= MAX_MEGABYTES * 1_000_000) return await readFile(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const reasons: Record<string, string> = {
      ENOENT: 'does not exist.',
      EISDIR: 'is a folder. Name a CSV file.',
    };
    throw new Error(`${file} ${reasons[code] ?? `cannot be read: ${message}`}`, { cause: error });
  }
  throw new Error(`${file} is larger than ${MAX_MEGABYTES} MB, which is the most that can be read.`);
}

function asFlags({ option, choices }: Remedy): string {
  const flag = `--${option.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
  if (!choices) return ` ${flag} sets it.`;
  return ` Say which with one of:${choices.map(({ value, meaning }) => `\n  ${flag} ${value}  (${meaning})`).join('')}`;
}

/** Reads a table and types its columns. What the file leaves open is asked, or else refused with the flag for it. */
export async function readTableFile(
  file: string,
  flags: TableFlags,
  ask?: Ask,
): Promise<{ table: Table; columns: Column[] }> {
  const bytes = await readBytes(file);
  let options = flags;
  for (;;) {
    try {
      const table = readTable(bytes, options);
      return { table, columns: readColumns(table, options) };
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      const { message, remedy } = error;
      // A second answer would change what the first one settled.
      if (!ask || !remedy?.choices || options[remedy.option] !== undefined)
        throw new Error(`${file}: ${message}${remedy ? asFlags(remedy) : ''}`, { cause: error });
      const meanings = remedy.choices.map(({ value, meaning }) => `\n  ${value}: ${meaning}`).join('');
      const answer = await ask(
        `${message}${meanings}\nWhich is it?`,
        remedy.choices.map(({ value }) => value),
      );
      options = { ...options, [remedy.option]: remedy.option === 'headerRow' ? Number(answer) : answer };
    }
  }
}
