import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isFile, loadProject } from '@dashloom/core/internal';
import { Ajv } from 'ajv';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { dashloomFolder } from '../../installation';
import { init } from '../init';
import { newPlugin } from '../newPlugin';
import { disable, enable, list } from '../plugin';
import { translations } from '../translations';
import { types } from '../types';

const bin = `${dashloomFolder}/packages/cli/bin/dashloom.js`;

async function newProject(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-project-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const write = (file, text) => {
    mkdirSync(path.dirname(`${folder}/${file}`), { recursive: true });
    writeFileSync(`${folder}/${file}`, text);
  };
  const read = (file) => readFileSync(`${folder}/${file}`, 'utf8');
  for (const [file, text] of Object.entries({
    'package.json': '{"dependencies":{"dashloom":"file:../d.tgz"}}',
    ...files,
  }))
    write(file, text);
  init(folder, { config: 'config/app.json' });
  const contents = () =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => isFile(`${folder}/${file}`))
        .map((file) => [file, read(file)]),
    );
  return {
    folder,
    config: `${folder}/config/app.json`,
    read,
    write,
    contents,
    lastPrinted: () => printed.mock.lastCall[0],
  };
}

describe('init', () => {
  it('keeps what a folder holds, and refuses one that is a project already', async () => {
    const own = {
      name: 'mine',
      scripts: { build: 'make' },
      dependencies: { dashloom: 'git+file:///x', typescript: '7.0.0' },
    };
    const { folder, read, contents } = await newProject({
      'README.md': 'Mine',
      '.gitignore': '.env',
      'package.json': JSON.stringify(own),
    });
    expect([read('README.md'), read('.gitignore')]).toEqual([
      'Mine',
      expect.stringMatching(/^\.env\n.*\/data\/\n\*\.backup\n/s),
    ]);
    expect(JSON.parse(read('package.json'))).toMatchObject({
      ...own,
      scripts: { build: 'make', start: 'dashloom serve' },
    });
    expect(Object.keys(JSON.parse(read('package.json')).devDependencies)).toEqual([
      'json-schema-to-typescript',
      'vitest',
    ]);
    expect(loadProject(`${folder}/config/server.json`).app.backend.kind).toBe('server');
    const before = contents();
    expect(() => init(folder, { config: 'config/app.json' })).toThrow('config/app.json exists already');
    expect(contents()).toEqual(before);
  });

  it('gives a folder with no Dashloom a packed copy, and no name to look up in a registry', async () => {
    const { folder, read } = await newProject({ 'package.json': '{}' });
    const { dashloom } = JSON.parse(read('package.json')).dependencies;
    expect(existsSync(`${folder}/${dashloom.replace(/^file:/, '')}`)).toBe(true);
  });

  it('writes what an image needs, hides no compose file, and names what an image cannot hold', async () => {
    const { read, contents } = await newProject({ 'docker-compose.yml': 'Mine' });
    expect(read('Dockerfile')).toContain('"--config", "config/server.json", "--with-server"');
    for (const file of ['.dockerignore', '.gitignore']) expect(read(file)).toMatch(/\.env$/m);
    expect(Object.entries(contents()).filter(([file]) => file.includes('compose'))).toEqual([
      ['docker-compose.yml', 'Mine'],
    ]);
    expect(console.log).toHaveBeenCalledWith(expect.stringContaining('An image cannot hold ../d.tgz'));
    expect((await newProject()).read('compose.yaml')).toContain('POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?');
  });

  it("writes a schema that knows each plugin's options", async () => {
    const { read } = await newProject();
    const validate = new Ajv({ strict: false }).compile(JSON.parse(read('config/app.schema.json')));
    const withTodo = (todo) => validate({ ...JSON.parse(read('config/app.json')), plugins: { todo } });
    expect(
      [
        { options: { pageSize: 50 } },
        { options: { pageSize: 'many' } },
        { options: { size: 5 } },
        { enabld: true },
      ].map(withTodo),
    ).toEqual([true, false, false, false]);
  });
});

describe('new plugin', () => {
  it('adds its folder and one line of the config, with types and formatting in order', async () => {
    const { folder, config, contents } = await newProject();
    const { 'config/app.json': configBefore, ...before } = contents();
    await newPlugin('order-book', { config, title: 'Orders "$&"' });
    const { 'config/app.json': configAfter, ...after } = contents();
    expect(configAfter.replace(',\n    "order-book": { "enabled": true }', '')).toBe(configBefore);
    expect(
      Object.fromEntries(Object.entries(after).filter(([file]) => !file.startsWith('plugins/order-book/'))),
    ).toEqual(before);
    expect(loadProject(config).texts['order-book'].ar.title).toBe('Orders "$&"');
    await types({ config, check: true });
    const run = (...args) =>
      spawnSync('npx', [...args, `${folder}/plugins`], { cwd: dashloomFolder, encoding: 'utf8' });
    expect(
      run(
        'prettier',
        '--check',
        '--config',
        '.prettierrc.json',
        '--ignore-path',
        '.prettierignore',
      ).stderr.replace(/.*(generated\.ts|style issues).*\n/g, ''),
    ).toBe('');
    expect(run('oxlint', '--deny-warnings').status).toBe(0);
  });

  it.each([
    ['CRM', 'cannot be an id'],
    ['../crm', 'cannot be an id'],
    ['crm-', 'cannot be an id'],
    ['core', "Dashloom's own id"],
    ['todo', 'is taken (built-in)'],
    ['drafts', 'exists already'],
    ['applications', 'has the id "applications"'],
    [undefined, 'Name the plugin'],
  ])('refuses the id %s and leaves everything as it was', async (id, message) => {
    const { config, contents } = await newProject({ 'plugins/drafts/notes.txt': 'Mine' });
    const before = contents();
    await expect(newPlugin(id, { config })).rejects.toThrow(message);
    expect(contents()).toEqual(before);
  });

  // util-linux's `script` gives the command a terminal.
  if (spawnSync('script', ['--version']).status === 0) {
    it('asks on a terminal, until the id will do', async () => {
      const { folder, config } = await newProject();
      const child = spawn('script', ['-qec', `'${process.execPath}' '${bin}' new plugin`, '/dev/null'], {
        cwd: folder,
        env: { ...process.env, CI: '' },
      });
      let output = '';
      child.stdout.on('data', (chunk) => (output += chunk));
      for (const [prompt, answer] of [
        ['Its id', 'todo'],
        ['is taken', 'crm'],
        ['Its title', 'Customers'],
      ]) {
        await expect.poll(() => output, { timeout: 30_000 }).toContain(prompt);
        child.stdin.write(`${answer}\n`);
      }
      expect((await once(child, 'close'))[0]).toBe(0);
      expect(loadProject(config).texts.crm.en.title).toBe('Customers');
    });
  }
});

describe('plugin enable and disable', () => {
  it.each(['utf8', 'utf16le'])(
    'change one word of a config saved as %s, and list shows it',
    async (encoding) => {
      const { config, read, write, lastPrinted } = await newProject();
      const text = `\uFEFF${read('config/app.json').replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`;
      write('config/app.json', Buffer.from(text, encoding));
      disable('todo', { config });
      expect(readFileSync(config, encoding)).toBe(
        text.replace('"todo": { "enabled": true', '"todo": { "enabled": false'),
      );
      list({ config });
      expect(lastPrinted()).toMatch(/^todo +disabled +built-in +To-do lists/m);
      enable('todo', { config });
      expect(readFileSync(config, encoding)).toBe(text);
    },
  );

  it('refuse what is unknown or from a newer Dashloom, and can turn a broken plugin off', async () => {
    const { folder, config, read, write } = await newProject({
      'later/plugin.json': '{"apiVersion":2,"id":"later"}',
    });
    const before = read('config/app.json');
    expect(() => enable('tood', { config })).toThrow('Did you mean "todo"?');
    expect(() => disable('tood', { config })).toThrow('Did you mean "todo"?');
    expect(() => enable('later', { config, from: `${folder}/later` })).toThrow(
      /plugin.json: apiVersion .*newer/,
    );
    expect(read('config/app.json')).toBe(before);

    await newPlugin('crm', { config });
    write('plugins/crm/plugin.json', '{');
    disable('crm', { config });
    expect(loadProject(config).app.plugins).not.toHaveProperty('crm');
  });
});

it('translations writes what a language lacks, in a form that the config takes', async () => {
  const { folder, config, read, write, lastPrinted } = await newProject();
  translations('tr', { config });
  expect(lastPrinted()).toBe('{}');
  translations('pl', { config, out: `${folder}/pl` });
  expect(JSON.parse(read('pl/core.json'))).toMatchObject({
    'common.save': 'Save',
    'list.selected_few': expect.stringContaining('selected'),
  });
  write(
    'config/polish.json',
    JSON.stringify({ apiVersion: 1, extends: './app.json', ...JSON.parse(lastPrinted()) }),
  );
  expect(() => translations('pl', { config, out: `${folder}/pl` })).toThrow('exists already');

  const { title: _untranslated, ...rest } = JSON.parse(read('pl/todo.json'));
  write('pl/todo.json', JSON.stringify(rest));
  translations('pl', { config: `${folder}/config/polish.json` });
  expect(JSON.parse(lastPrinted())).toEqual({
    plugins: { todo: { translations: { pl: { title: 'To-Do' } } } },
  });
});

it('translations lists the titles, fields and choices of an app with no code', async () => {
  const properties = { closeDate: { type: 'string' }, stage: { enum: ['won', 'phase_two'], type: 'string' } };
  const { config, lastPrinted } = await newProject({
    'plugins/deals/plugin.json': JSON.stringify({
      apiVersion: 1,
      id: 'deals',
      models: { deal: { scope: 'shared', schema: { properties } } },
      resources: { main: { model: 'deal' } },
    }),
  });
  writeFileSync(
    config,
    JSON.stringify({ apiVersion: 1, plugins: { deals: { translations: { tr: { won: 'Kazanıldı' } } } } }),
  );
  translations('tr', { config });
  const words = ['Deals', 'Deal', 'Close date', 'Stage', 'phase_two'];
  expect(JSON.parse(lastPrinted())).toEqual({
    plugins: { deals: { translations: { tr: Object.fromEntries(words.map((word) => [word, word])) } } },
  });
});

it("a project's tests make the files that its git ignores, for a plugin that is off too", async () => {
  const { folder, config, read, write } = await newProject();
  write('config/app.json', JSON.stringify({ $schema: './app.schema.json', apiVersion: 1 }));
  await newPlugin('crm', { config });
  write('config/app.json', JSON.stringify({ $schema: './app.schema.json', apiVersion: 1 }));
  const made = ['config/app.schema.json', 'plugins/crm/src/api/generated.ts'];
  for (const file of made) rmSync(`${folder}/${file}`);
  expect(JSON.parse(read('package.json')).scripts.test).toContain('dashloom types && tsc');
  await types({ config });
  expect(made.filter((file) => existsSync(`${folder}/${file}`))).toEqual(made);
  const git = (...args) => spawnSync('git', args, { cwd: folder, encoding: 'utf8' }).stdout;
  git('init');
  expect(
    git('check-ignore', ...made)
      .trim()
      .split('\n'),
  ).toEqual(made);
});
