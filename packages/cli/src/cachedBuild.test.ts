import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadProject } from '@dashloom/core/internal';
import { expect, it, onTestFinished } from 'vitest';
import { cachedBuild } from './cachedBuild';
import { keepProject } from './keptProject';
import { openProjectToBuild } from './openProjectQuickly';

it('checks the exports of a kept project before it builds', async () => {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'dashloom-build-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(`${folder}/plugins/own`, { recursive: true });
  const files = {
    'package.json': {},
    'app.json': { apiVersion: 1, plugins: { own: {} } },
    'plugins/own/plugin.json': {
      apiVersion: 1,
      id: 'own',
      routes: { main: { path: '', component: './Page.tsx' } },
    },
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(`${folder}/${name}`, JSON.stringify(content));
  writeFileSync(`${folder}/plugins/own/Page.tsx`, 'export default () => null;');
  keepProject(loadProject(`${folder}/app.json`), Infinity);

  writeFileSync(`${folder}/plugins/own/Page.tsx`, 'export const Page = () => null;');
  const project = await openProjectToBuild(`${folder}/app.json`);
  await expect(cachedBuild(project)).rejects.toThrow('has no default export');
});
