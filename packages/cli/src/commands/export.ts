import { writeFile } from 'node:fs/promises';
import type { FileData } from '@dashloom/core/api';
import { suggest, type ResolvedContribution } from '@dashloom/core/internal';
import { readAs } from '@dashloom/core/internal/backend';
import { openProjectQuickly } from '../openProject';
import type { Pairs } from '../program/transferCommands';
import { formatsOf } from '../transfer/formats';
import { onServerData, type TransferOptions } from '../transfer/pluginHost';

interface ExportOptions extends TransferOptions {
  out?: string;
  filter?: Pairs;
}

export async function exportFile(
  pluginId: string,
  { out, filter = [], ...options }: ExportOptions,
): Promise<void> {
  const project = openProjectQuickly(options.config);
  const { endpoint = '' } = formatsOf(
    project.app,
    'exporters',
    pluginId,
    options.format,
  )[0] as ResolvedContribution;
  const parameters = Object.keys(project.app.plugins[pluginId]?.endpoints[endpoint]?.queryTypes ?? {});
  // An ignored filter would export more than was meant.
  const [unknown] = filter.find(([name]) => !parameters.includes(name)) ?? [];
  if (unknown)
    throw new Error(`--filter "${unknown}" is not a filter of this export. ${suggest(unknown, parameters)}`);

  const { name, type, bytes } = (await onServerData(project, pluginId, options, (host, login) =>
    readAs(host, login, pluginId, endpoint, new URLSearchParams(filter)),
  )) as FileData;
  if (out) {
    await writeFile(out, bytes).catch((error: Error) =>
      Promise.reject(new Error(`--out "${out}" cannot be written: ${error.message}`)),
    );
    console.log(`Wrote ${out}.`);
  } else if (process.stdout.isTTY && type === 'application/zip')
    throw new Error(`The export is a zip archive. Name a file for it, as in --out ${name}.`);
  else process.stdout.write(bytes);
}
