import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadProject } from '@dashloom/core/internal';
import { expect, it, onTestFinished } from 'vitest';
import { keepProject, keptProject } from './keptProject';

function newProject() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'dashloom-kept-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function write(name: string, content: object) {
    mkdirSync(path.dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, JSON.stringify(content));
  }
  write('package.json', {});
  write('app.json', { apiVersion: 1, extends: './base.json' });
  write('base.json', { apiVersion: 1, plugins: { own: {}, users: {} } });
  write('plugins/own/plugin.json', { apiVersion: 1, id: 'own', translations: { en: './en.json' } });
  write('plugins/own/en.json', { title: 'Own' });
  const config = `${folder}/app.json`;
  return { config, write, project: loadProject(config) };
}

it.each([
  ['base.json', { apiVersion: 1, id: 'other', plugins: { own: {}, users: {} } }],
  ['plugins/own/plugin.json', { apiVersion: 1, id: 'own' }],
  ['plugins/own/en.json', { title: 'Edited' }],
  ['plugins/users/plugin.json', { apiVersion: 1, id: 'users' }],
  ['package.json', { dependencies: {} }],
])('gives the project back until %s is written', (name, content) => {
  const { config, write, project } = newProject();
  keepProject(project, Infinity);
  expect(keptProject(config)).toEqual(project);
  write(name, content);
  expect(keptProject(config)).toBeUndefined();
});

it('keeps no project whose files changed while it was read', () => {
  const { config, project } = newProject();
  keepProject(project, 0);
  expect(keptProject(config)).toBeUndefined();
});
