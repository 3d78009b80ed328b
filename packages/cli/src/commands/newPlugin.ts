import { existsSync, mkdirSync, rmSync } from 'node:fs';
import {
  absolutePath,
  CORE,
  isFile,
  listPlugins,
  mergeConfigs,
  openConfig,
  projectRoot,
  shownPath,
  valueAt,
} from '@dashloom/core/internal';
import { changePlugin } from '../config/changePlugin';
import { vendorDashloom } from '../installation';
import { ask, choose, isTerminal } from '../prompt';
import { schemaPath, titleFrom, writeFiles, type Files } from '../scaffold/files';
import { RECORD_FILE, type DatabaseFlags } from '../scaffold/fromDatabase/databaseFlags';
import type { TableFlags } from '../scaffold/fromTable/tableFlags';
import { packageFiles } from '../scaffold/packageFiles';
import { pluginFromTemplate } from '../scaffold/pluginFromTemplate';

interface NewPluginOptions extends TableFlags, DatabaseFlags {
  config: string;
  title?: string;
  from?: string;
  standalone?: boolean;
}

/** Where a new plugin goes: a project's plugins/ or, for a package made outside any, the working folder. */
function destinationOf({ config, standalone }: NewPluginOptions): {
  parent: string;
  chain: ReturnType<typeof openConfig>;
} {
  if (isFile(config)) return { parent: `${projectRoot(config)}/plugins`, chain: openConfig(config) };
  if (standalone) return { parent: absolutePath('.'), chain: [] };
  throw new Error(
    `${config} does not exist. Run this in a project, which \`dashloom init\` makes, or add --standalone.`,
  );
}

function faultOfId(id: string, parent: string, taken: ReturnType<typeof listPlugins>): string | undefined {
  if (!/^(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id))
    return `"${id}" cannot be an id. Start with a letter, and use at most 40 lower-case letters, digits and single hyphens, as in "order-book".`;
  if (id === CORE) return `"${id}" is Dashloom's own id. Choose another.`;
  const other = taken.find((plugin) => plugin.id === id);
  if (other) return `The id "${id}" is taken (${other.source}). Choose another.`;
  return existsSync(`${parent}/${id}`)
    ? `${shownPath(`${parent}/${id}`)} exists already. Choose another id.`
    : undefined;
}

async function nameOf(
  given: string | undefined,
  title: string | undefined,
  faultOf: (id: string) => string | undefined,
): Promise<{ id: string; title: string }> {
  if (given === undefined && isTerminal()) {
    const id = await ask('Its id, such as "order-book":', faultOf);
    return { id, title: title || (await ask(`Its title in the menu (${titleFrom(id)}):`)) || titleFrom(id) };
  }
  if (given === undefined) throw new Error('Name the plugin, as in: dashloom new plugin crm');
  const fault = faultOf(given);
  if (fault) throw new Error(fault);
  return { id: given, title: title?.trim() || titleFrom(given) };
}

export async function newPlugin(givenId: string | undefined, options: NewPluginOptions): Promise<void> {
  const { config, from, standalone } = options;
  const { parent, chain } = destinationOf(options);
  const taken = listPlugins(chain);
  const isUpdate = (id: string): boolean =>
    options.fromDb !== undefined && /^[\w-]+$/.test(id) && isFile(`${parent}/${id}/${RECORD_FILE}`);
  const { id, title } = await nameOf(givenId, options.title, (candidate) =>
    isUpdate(candidate) ? undefined : faultOfId(candidate, parent, taken),
  );
  const folder = `${parent}/${id}`;
  const schemaPathOf = (name: string): string =>
    schemaPath(folder, name, standalone ? folder : projectRoot(config));
  if (options.fromDb !== undefined) {
    const { newPluginFromDatabase } = await import('./newPluginFromDatabase');
    return newPluginFromDatabase({ id, title, folder, chain, schemaPath: schemaPathOf('plugin') }, options);
  }

  async function fromTable(file: string): Promise<{ files: Files; report: string[] }> {
    const { pluginFromTable } = await import('../scaffold/fromTable/pluginFromTable');
    const backend = (valueAt(mergeConfigs(chain), ['backend', 'kind']) ?? 'mock') as
      | 'mock'
      | 'server'
      | 'remote';
    const { files, report } = await pluginFromTable({
      id,
      title,
      file,
      backend,
      flags: options,
      ask: isTerminal() ? choose : undefined,
    });
    return {
      report,
      files: {
        ...files,
        'plugin.json': { $schema: schemaPathOf('plugin'), ...(files['plugin.json'] as object) },
      },
    };
  }
  const { files, report } =
    from === undefined
      ? { files: pluginFromTemplate(id, title, schemaPathOf), report: [] }
      : await fromTable(from);

  const firstMade = mkdirSync(folder, { recursive: true });
  if (!firstMade) throw new Error(faultOfId(id, parent, []));
  try {
    writeFiles(folder, {
      ...files,
      ...(standalone && packageFiles(id, title, files, vendorDashloom(folder))),
    });
    if (chain.length > 0) changePlugin(config, id, { enabled: true });
  } catch (error) {
    rmSync(firstMade, { recursive: true, force: true });
    throw error;
  }
  const lines = [
    ...report,
    `Wrote ${shownPath(folder)}${chain.length > 0 ? `, and enabled it in ${config}. \`npm run dev\` shows it at /apps/${id}` : ''}.`,
    'On a server it is for staff and admins. To change that, set "auth" in its plugin.json.',
    ...(standalone ? ['It is a package of its own: run `npm install` and `npm test` in it.'] : []),
  ];
  console.log(lines.join('\n'));
}
