import { readFileSync } from 'node:fs';
import { loadProject, type FileCheck, type Project } from '@dashloom/core/internal';
import { memoize } from 'es-toolkit/function/memoize';
import { parseSync } from 'rolldown/utils';

/** The names that a module exports, or nothing where `export *` or a syntax error hides them. */
function exportedNames(file: string): string[] | undefined {
  const { module, errors } = parseSync(file, readFileSync(file, 'utf8'));
  const names = module.staticExports.flatMap(({ entries }) => entries.map(({ exportName }) => exportName));
  if (errors.length > 0 || names.some(({ kind }) => (kind as string) === 'None')) return undefined;
  return names.map(({ name }) => name ?? 'default');
}

/** Every resource names the same few screens. */
const exportsOf = memoize(exportedNames);

const hookNames = ['beforeWrite', 'afterWrite'];
const typeParts = ['toText', 'fromText'];

const checkExports: FileCheck = ({ path, target }, app) => {
  const key = path.at(-1);
  const namesCode =
    ['component', 'module', 'handler', 'handlers', 'hooks'].includes(String(key)) ||
    ['resources', 'fieldTypes'].includes(String(path[0]));
  if (!namesCode || !/\.[cm]?[jt]sx?$/.test(target)) return undefined;
  const exported = exportsOf(target);
  if (!exported) return undefined;
  if (key === 'hooks')
    return hookNames.some((name) => exported.includes(name))
      ? undefined
      : 'exports neither beforeWrite nor afterWrite. Export one.';
  if (key === 'module' && path[0] === 'fieldTypes')
    return typeParts.every((name) => exported.includes(name))
      ? undefined
      : 'must export both toText and fromText.';
  if (key !== 'handlers') return exported.includes('default') ? undefined : 'has no default export. Add one.';
  const endpoints = Object.values(app.plugins).find(({ handlers }) => handlers === target)?.endpoints ?? {};
  const missing = Object.keys(endpoints).filter(
    (name) => !endpoints[name]?.resource && !exported.includes(name),
  );
  return missing.length > 0
    ? `does not export ${missing.join(', ')}. Export a handler under each endpoint's name.`
    : undefined;
};

/** Loads a project, and checks too that its modules export what the manifests expect. */
export function openProject(configFile: string): Project {
  exportsOf.cache.clear();
  return loadProject(configFile, checkExports);
}
