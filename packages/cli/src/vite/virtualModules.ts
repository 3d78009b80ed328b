import {
  catalogPart,
  commandsPart,
  coreFolder,
  iconMarkup,
  iconNames,
  iconsPart,
  languagePart,
  pluginPart,
  resourcesPart,
  textsPart,
  suggest,
  type Project,
  type ResolvedPlugin,
} from '@dashloom/core/internal';
import { chunk } from 'es-toolkit/array/chunk';
import type { Plugin } from 'vite';
import {
  apiModule,
  automationModule,
  backendModule,
  openapiModule,
  resourceApiModule,
  serverModule,
} from './backendModules';
import { cachedSource } from './cachedSource';
import { appModule, linker } from './clientModules';
import { exportDefault, lazyDefault, VIRTUAL_PREFIX, virtualId } from './code';
import { readersModule } from './readersModule';
import { ajvVersion, compilesOnDemand, lazyValidatorsModule, validatorsModule } from './validatorsModule';

const ICONS_IN_A_BATCH = 128;
const BATCH_PREFIX = 'iconBatch';

/** A loader for each batch of icons, by its first name. With a batch's own name, that batch's shapes by name. */
function iconShapesModule(batch: string): string {
  const names = iconNames()
    .filter((name) => !name.endsWith('-fill'))
    .toSorted();
  const batches = chunk(names, ICONS_IN_A_BATCH);
  if (batch)
    return exportDefault(
      Object.fromEntries(
        (batches[Number(batch.slice(BATCH_PREFIX.length))] ?? []).map((name) => [name, iconMarkup(name)]),
      ),
    );
  return exportDefault(
    batches.map(([first], index) => ({
      first,
      load: lazyDefault(virtualId('iconShapes', BATCH_PREFIX + index)),
    })),
  );
}

function generate(
  project: Project,
  [kind = '', first = '', second = '', third]: string[],
): string | undefined {
  const plugin = project.app.plugins[first] as ResolvedPlugin;
  // Writing them takes a third of a build's time, and schemas seldom change.
  const validators = (wanted: (name: string) => boolean): string =>
    cachedSource(
      `${project.root}/.dashloom/validators/${first}.${kind}.js`,
      [ajvVersion, coreFolder, plugin.schemas, Object.keys(plugin.models)],
      () => validatorsModule(plugin, wanted),
    );
  const modules: Record<string, () => string> = {
    app: () => appModule(project),
    iconShapes: () => iconShapesModule(first),
    catalog: () => exportDefault(catalogPart(project, linker)),
    otherIcons: () => exportDefault(iconsPart(project)),
    backend: () => backendModule(project.app),
    server: () => serverModule(project.app),
    openapi: () => openapiModule(project.app),
    language: () => exportDefault(languagePart(project, first, linker)),
    commands: () => exportDefault(commandsPart(project, first)),
    texts: () => exportDefault(textsPart(project, second, first, third)),
    client: () => exportDefault(pluginPart(project.app, plugin, linker)),
    api: () => apiModule(project.app, plugin),
    resources: () => exportDefault(resourcesPart(project.app, plugin, linker)),
    resourceApi: () => resourceApiModule(plugin),
    automation: () => automationModule(plugin),
    readers: () => readersModule(project.app),
    validators: () =>
      compilesOnDemand(project.app)
        ? lazyValidatorsModule(plugin)
        : validators((name) => name in plugin.models),
    queries: () => validators((name) => name.endsWith('.query')),
    bodies: () => validators((name) => name.endsWith('.body')),
    forms: () => validators((name) => name.endsWith('.draft')),
  };
  return modules[kind]?.();
}

/** Turns the resolved app into modules. */
export function virtualModules(currentProject: () => Project): Plugin {
  return {
    name: 'dashloom:virtual-modules',
    enforce: 'pre',
    resolveId: { filter: { id: new RegExp(`^${VIRTUAL_PREFIX}`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(VIRTUAL_PREFIX) },
      handler: (id) => generate(currentProject(), id.slice(VIRTUAL_PREFIX.length + 1).split('/')),
    },
  };
}

/**
 * Replaces `import star from 'dashloom:icon/star'` with the icon itself. As modules, the icons that several
 * screens share would each become a request of their own.
 */
export function inlineIcons(): Plugin {
  return {
    name: 'dashloom:icons',
    enforce: 'pre',
    transform: {
      filter: { code: 'dashloom:icon/' },
      handler(source) {
        const code = source.replace(
          /^import (\w+) from ['"]dashloom:icon\/([^'"]+)['"]/gm,
          (_statement, binding: string, name: string) => {
            const markup =
              iconMarkup(name) ?? this.error(`"${name}" is not a known icon. ${suggest(name, iconNames())}`);
            return `const ${binding} = ${JSON.stringify({ markup })}`;
          },
        );
        return { code, map: null };
      },
    },
  };
}
