import { readFileSync } from 'node:fs';
import { describe, vi } from 'vitest';
import { importFiles } from '../../commands/import';
import { dashloomFolder } from '../../installation';
import * as opening from '../../openProjectQuickly';

const folder = process.env.DASHLOOM_SAMPLES;

/** Tests on other programs' real files, which run where DASHLOOM_SAMPLES names their folder. */
export const withSamples = describe.runIf(folder);

/** The files beneath one folder that the index lists, each with its right values. */
export const indexed = (kind: string) =>
  folder
    ? JSON.parse(readFileSync(`${folder}/index.json`, 'utf8')).filter(({ path }) =>
        path.startsWith(`${kind}/`),
      )
    : [];

const config = `${dashloomFolder}/config/app.json`;
/** Reading the whole app takes longer than reading a sample. */
let project;

/** What `dashloom import PLUGIN FILE --dry-run --json` prints. */
export async function dryRun(plugin: string, sample: string, flags = {}) {
  project ??= await opening.openProjectQuickly(config);
  vi.spyOn(opening, 'openProjectQuickly').mockResolvedValue(project);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  try {
    await importFiles(plugin, [`${folder}/${sample}`], {
      config,
      dryRun: true,
      json: true,
      ...flags,
    });
    return JSON.parse(printed.mock.calls.join(''));
  } finally {
    vi.restoreAllMocks();
  }
}
