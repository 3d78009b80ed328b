import { writeFile } from 'node:fs/promises';
import type { FileData } from '@dashloom/core/api';
import { entriesOf, suggest, type ResolvedApp } from '@dashloom/core/internal';
import { readAs } from '@dashloom/core/internal/server';
import { openProjectQuickly } from '../openProjectQuickly';
import type { Pairs } from '../program/pairs';
import { formatKey, formatsOf } from '../transfer/formats';
import { onServerData, type TransferOptions } from '../transfer/pluginHost';

interface ExportOptions extends TransferOptions {
  out?: string;
  filter?: Pairs;
}

/** `--format xlsx`, or a file that ends so, asks for the workbook of the exporter that is named or else the first. */
function endpointFor(app: ResolvedApp, pluginId: string, format?: string, out = ''): string {
  const isKey = entriesOf(app, 'exporters', pluginId).some((entry) => formatKey(entry) === 'xlsx');
  const key = format === 'xlsx' && !isKey ? undefined : format;
  const exporters = formatsOf(app, 'exporters', pluginId, key);
  const workbook = exporters.find((entry) => entry.workbook)?.workbook;
  if (key !== format && !workbook) throw new Error(`The plugin "${pluginId}" exports no workbook.`);
  return ((key !== format || /\.xlsx$/i.test(out)) && workbook) || (exporters[0]?.endpoint ?? '');
}

export async function exportFile(
  pluginId: string,
  { out, filter = [], ...options }: ExportOptions,
): Promise<void> {
  const project = await openProjectQuickly(options.config);
  const endpoint = endpointFor(project.app, pluginId, options.format, out);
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
  } else if (process.stdout.isTTY && /zip|spreadsheetml/.test(type))
    throw new Error(`The export is not text. Name a file for it, as in --out ${name}.`);
  else process.stdout.write(bytes);
}
