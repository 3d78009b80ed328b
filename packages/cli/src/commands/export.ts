import { entriesOf, suggest, type ResolvedApp } from '@dashloom/core/internal';
import { downloadAs } from '@dashloom/core/internal/server';
import { openProjectQuickly } from '../openProjectQuickly';
import type { Pairs } from '../program/pairs';
import { formatKey, formatsOf } from '../transfer/formats';
import { onServerData, type TransferOptions } from '../transfer/pluginHost';
import { writeDownload } from '../transfer/writeDownload';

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

  await onServerData(project, pluginId, options, async (host, login) =>
    writeDownload(await downloadAs(host, login, pluginId, endpoint, new URLSearchParams(filter)), out),
  );
  if (out) console.log(`Wrote ${out}.`);
}
