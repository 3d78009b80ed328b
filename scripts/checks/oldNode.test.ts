import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { root } from './sourceFiles';

it.each(['scripts/run.js', 'packages/cli/bin/dashloom.js'])('%s says so when Node is too old', (script) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '20.18.3' })`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, script, 'validate'], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/^Dashloom needs Node 20\.19 or later, and this is Node 20\.18\.3\..*\n$/);
  expect(status).toBe(1);
});
