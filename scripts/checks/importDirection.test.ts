import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path/posix';
import { describe, expect, it } from 'vitest';
import { importCycles } from './importCycles';
import { importsOf, readSource, root, sourceFiles } from './sourceFiles';

const CORE = 'packages/core/src';
/** A folder of core imports only those on its own line or an earlier one. */
const coreLayers = [
  ['theme'],
  ['manifest', 'api', 'resources/definition', 'resources/fields'],
  ['store'],
  ['formats', 'transfer'],
  ['resources/operations'],
  ['i18n'],
  ['project'],
  ['dispatch', 'accounts', 'endpoints', 'tasks'],
  ['machines'],
  ['browser'],
  ['client'],
  ['ui'],
  ['resources/views'],
  ['shell'],
  ['testing'],
  ['entries'],
];
const publicEntries = /^@dashloom\/core(\/api|\/charts|\/machines|\/openid|\/transfer|\/views)?$/;
const plugins = readdirSync(`${root}plugins`);

const importsIn = (folder: string) =>
  sourceFiles(folder).flatMap((file) =>
    importsOf(file).map((from) => ({
      file,
      to: from.startsWith('.') ? path.join(file, '..', from) : from,
    })),
  );
/** A field type's components and hooks are its screen half, which counts as a view. */
const isScreenHalf = (file: string) =>
  /\/fields\/(.*\/)?use[A-Z]/.test(file) || existsSync(`${root}${file.replace(/\.tsx$/, '')}.tsx`);
function layerOf(file: string) {
  const inCore = path.relative(CORE, file);
  const place = inCore.startsWith('resources/fields/') && isScreenHalf(file) ? 'resources/views/' : inCore;
  return coreLayers.findIndex((layer) => layer.some((folder) => place.startsWith(`${folder}/`)));
}

/** What a project installs when told to. As optional peers here, npm would put them in every production install. */
const askedFor: Record<string, string[]> = {
  'packages/core': [
    'vitest',
    '@testing-library/dom',
    '@testing-library/jest-dom',
    '@testing-library/user-event',
    'axe-core',
  ],
  'packages/cli': ['json-schema-to-typescript'],
  'plugins/auth-firebase': ['@firebase/app', '@firebase/auth'],
};

describe('imports run one way', () => {
  it('has no cycle, even of types alone or through import()', () => {
    const files = new Set(['packages', 'plugins', 'scripts'].flatMap(sourceFiles));
    const fileAt = (to: string) =>
      ['', '.ts', '.tsx', '/index.ts'].map((ending) => to + ending).filter((file) => files.has(file));
    const imports = new Map(
      [...files].map((file) => [
        file,
        importsOf(file).flatMap((from) => (from.startsWith('.') ? fileAt(path.join(file, '..', from)) : [])),
      ]),
    );
    expect(imports.get('packages/server/src/database/Engine.ts')).toContain(
      'packages/server/src/database/Connections.ts',
    );
    expect(importCycles(imports)).toEqual([]);
  });

  it('names the files along a cycle, and takes two ways to one file for none', () => {
    const imports = new Map(Object.entries({ a: ['b', 'd'], b: ['c', 'd'], c: ['b'], d: [] }));
    expect(importCycles(imports)).toEqual(['b -> c -> b']);
  });

  it('has a place for every folder of core', () => {
    const folders = readdirSync(root + CORE, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(folders.map(({ name }) => name).toSorted()).toEqual(
      [...new Set(coreLayers.flat().map((folder) => folder.split('/')[0]))].toSorted(),
    );
  });

  it('keeps each folder of core to the folders before it', () => {
    const inward = importsIn(CORE).filter(({ file, to }) => to.startsWith(CORE) && layerOf(file) >= 0);
    expect(inward.length).toBeGreaterThan(100);
    expect(inward.filter(({ file, to }) => layerOf(to) < 0 || layerOf(to) > layerOf(file))).toEqual([]);
  });

  it('keeps React and Node out of what every backend runs', () => {
    const last = layerOf(`${CORE}/browser/Journal.ts`);
    const outside = /^(theme|i18n|project)\//;
    const imports = importsIn(CORE).filter(
      ({ file }) => layerOf(file) >= 0 && layerOf(file) <= last && !outside.test(path.relative(CORE, file)),
    );
    expect(imports.length).toBeGreaterThan(100);
    expect(imports.filter(({ to }) => /^(node:|react|@mui|@xstate\/react)/.test(to))).toEqual([]);
  });

  it.each([
    ['core', /^@dashloom\/(cli|server|plugin-)|^(packages\/(cli|server)|plugins)\//],
    ['server', /^@dashloom\/(cli|plugin-)|^(packages\/(cli|core)|plugins)\//],
    ['cli', /^@dashloom\/plugin-|^(packages\/(core|server)|plugins)\//],
  ])('keeps %s from the packages that build on it, and from the insides of the rest', (name, forbidden) => {
    expect(importsIn(`packages/${name}/src`).filter(({ to }) => forbidden.test(to))).toEqual([]);
  });

  it.each(plugins)("keeps the plugin %s to its own files and core's public entries", (id) => {
    const ours = importsIn(`plugins/${id}`).filter(({ to }) => /^(@dashloom|packages|plugins)\//.test(to));
    expect(ours.filter(({ to }) => !to.startsWith(`plugins/${id}/`) && !publicEntries.test(to))).toEqual([]);
  });

  it.each([
    'packages/core',
    'packages/server',
    'packages/cli',
    ...plugins.map((id) => `plugins/${id}`).filter((folder) => existsSync(`${root}${folder}/package.json`)),
  ])('declares every package that %s imports', (folder) => {
    const { name, dependencies, peerDependencies } = JSON.parse(readSource(`${folder}/package.json`));
    const declared = [
      name,
      ...Object.keys({ ...dependencies, ...peerDependencies }),
      ...(askedFor[folder] ?? []),
    ];
    const packages = importsIn(`${folder}/src`).filter(
      ({ to }) => /^[@a-z]/.test(to) && !/^(packages\/|plugins\/|\w+:)/.test(to),
    );
    expect(packages.filter(({ to }) => !declared.some((known) => `${to}/`.startsWith(`${known}/`)))).toEqual(
      [],
    );
  });
});
