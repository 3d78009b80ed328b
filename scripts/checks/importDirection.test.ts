import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path/posix';
import { describe, expect, it } from 'vitest';
import { importsOf, readSource, root, sourceFiles } from './sourceFiles';

const CORE = 'packages/core/src';
/** A folder of core imports only those before it. */
const coreLayers = [
  'theme',
  'manifest',
  'api',
  'tables',
  'transfer',
  'i18n',
  'project',
  'services',
  'machines',
  'mock',
  'client',
  'ui',
  'resources',
  'shell',
  'testing',
];
const publicEntries = /^@dashloom\/core(\/api|\/machines|\/transfer)?$/;
const plugins = readdirSync(`${root}plugins`);

const importsIn = (folder: string) =>
  sourceFiles(folder).flatMap((file) =>
    importsOf(file).map((from) => ({
      file,
      to: from.startsWith('.') ? path.join(file, '..', from) : from,
    })),
  );
const layerOf = (file: string) => coreLayers.indexOf(path.relative(CORE, file).split('/')[0]);

describe('imports run one way', () => {
  it('has a place for every folder of core', () => {
    const folders = readdirSync(root + CORE, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(folders.map(({ name }) => name).toSorted()).toEqual(coreLayers.toSorted());
  });

  it('keeps each folder of core to the folders before it', () => {
    const inward = importsIn(CORE).filter(({ file, to }) => to.startsWith(CORE) && layerOf(file) >= 0);
    expect(inward.length).toBeGreaterThan(100);
    expect(inward.filter(({ file, to }) => layerOf(to) < 0 || layerOf(to) > layerOf(file))).toEqual([]);
  });

  it.each(['manifest', 'api', 'tables', 'transfer', 'services', 'machines'])(
    'keeps React and Node out of %s',
    (folder) => {
      expect(
        importsIn(`${CORE}/${folder}`).filter(({ to }) => /^(node:|react|@mui|@xstate\/react)/.test(to)),
      ).toEqual([]);
    },
  );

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
    const declared = [name, ...Object.keys({ ...dependencies, ...peerDependencies })];
    const packages = importsIn(`${folder}/src`).filter(
      ({ to }) => /^[@a-z]/.test(to) && !/^(packages\/|plugins\/|\w+:)/.test(to),
    );
    expect(packages.filter(({ to }) => !declared.some((known) => `${to}/`.startsWith(`${known}/`)))).toEqual(
      [],
    );
  });
});
