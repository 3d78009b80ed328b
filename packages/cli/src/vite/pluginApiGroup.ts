import { absolutePath, CORE, coreFolder, type ResolvedApp } from '@dashloom/core/internal';
import type { Rolldown } from 'vite';
import { virtualId } from './code';

/** By module, the plugin whose handlers, hooks or seed first import it. Core's modules and libraries' are nobody's. */
function ownersOf(app: ResolvedApp, graph: Rolldown.ChunkingContext): Map<string, string> {
  const owners = new Map<string, string>();
  for (const { id, file, seed, models } of Object.values(app.plugins)) {
    const folder = absolutePath(file, '..');
    const claim = (module: string | undefined): void => {
      if (!module || owners.has(module) || module.startsWith(`${coreFolder}/`)) return;
      if (module.replace(folder, '').includes('/node_modules/')) return;
      if (module.startsWith('\0') && !module.startsWith(`\0${virtualId()}`)) return;
      owners.set(module, id);
      graph.getModuleInfo(module)?.importedIds.forEach(claim);
    };
    // A server's site has none of these, but may share a file with them.
    if (id !== CORE && graph.getModuleInfo(`\0${virtualId('api', id)}`))
      [`\0${virtualId('api', id)}`, seed, ...Object.values(models).map(({ hooks }) => hooks)].forEach(claim);
  }
  return owners;
}

/** One file for each plugin's API on the mock backend, where a first call would otherwise fetch its parts in turn. */
export function pluginApiGroup(app: ResolvedApp): Rolldown.CodeSplittingGroup {
  let owners: Map<string, string> | undefined;
  return {
    name(module, graph) {
      const owner = (owners ??= ownersOf(app, graph)).get(module);
      return owner ? `${owner}-api` : null;
    },
    // Otherwise the first plugin would take the parts of core that others need too.
    includeDependenciesRecursively: false,
  };
}
