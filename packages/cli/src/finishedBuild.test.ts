import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { codeFolder } from './compiled';
import { openFinishedBuild, writeFinishedBuild } from './finishedBuild';

function finish() {
  const root = mkdtempSync(path.join(tmpdir(), 'dashloom-finished-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'package.json': '{}',
    'cached/site/index.html': '',
    'cached/api/api.mjs': `import "${pathToFileURL(codeFolder).href}/api.js";`,
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(`${root}/${file}`), { recursive: true });
    writeFileSync(`${root}/${file}`, text);
  }
  const folder = `${root}/dist`;
  writeFinishedBuild(
    { project: { root: '/gone', app: { id: 'shop' } } as never, folder: `${root}/cached` },
    folder,
  );
  return { root, folder };
}

it('belongs to the project that it lies in, and imports core by a relative path', () => {
  const { root, folder } = finish();
  expect(openFinishedBuild(folder).project).toEqual({ root, app: { id: 'shop' } });
  const [, address] = /"(\.\..*)"/.exec(readFileSync(`${folder}/api/api.mjs`, 'utf8'));
  expect(path.resolve(folder, 'api', decodeURIComponent(address))).toBe(`${codeFolder}/api.js`);
});

it('says why a folder cannot be run, and how to build one', () => {
  const { root, folder } = finish();
  expect(() => openFinishedBuild(`${root}/typo`)).toThrow(
    /does not exist\. Run: dashloom build .*--with-server/,
  );
  expect(() => openFinishedBuild(`${root}/cached`)).toThrow('holds no finished build');
  const moved = `${root}/cached/dist`;
  renameSync(folder, moved);
  expect(() => openFinishedBuild(moved)).toThrow('has been moved away');
  const content = JSON.parse(readFileSync(`${moved}/build.json`, 'utf8'));
  writeFileSync(`${moved}/build.json`, JSON.stringify({ ...content, code: '../0123456789abcdef' }));
  expect(() => openFinishedBuild(moved)).toThrow('was built by another release');
});
