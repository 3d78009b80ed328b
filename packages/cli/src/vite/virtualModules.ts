import { iconMarkup, iconNames, suggest, type Project, type ResolvedPlugin } from '@dashloom/core/internal';
import type { Plugin } from 'vite';
import { apiModule, backendModule, serverModule } from './backendModules';
import { appModule, catalogModule, clientModule, languageModule, textsModule } from './clientModules';
import { VIRTUAL_PREFIX } from './code';
import { readersModule } from './readersModule';
import { validatorsModule } from './validatorsModule';

/** Every icon's shapes by name. As one string, they cost the bundler no parsing. */
function iconShapesModule(): string {
  const names = [...new Set(iconNames())].filter((name) => !name.endsWith('-fill'));
  const shapes = Object.fromEntries(names.map((name) => [name, iconMarkup(name)]));
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(shapes))});\n`;
}

function generate(project: Project, [kind = '', first = '', second = '']: string[]): string | undefined {
  const plugin = project.app.plugins[first] as ResolvedPlugin;
  const modules: Record<string, () => string> = {
    app: () => appModule(project),
    iconShapes: iconShapesModule,
    catalog: () => catalogModule(project),
    backend: () => backendModule(project.app),
    server: () => serverModule(project.app),
    language: () => languageModule(project, first),
    texts: () => textsModule(project, first, second),
    client: () => clientModule(project.app, plugin),
    api: () => apiModule(project.app, plugin),
    readers: () => readersModule(project.app),
    validators: () => validatorsModule(plugin, (name) => name in plugin.models),
    inputs: () => validatorsModule(plugin, (name) => /\.(query|body)$/.test(name)),
    forms: () => validatorsModule(plugin, (name) => name.endsWith('.draft')),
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
