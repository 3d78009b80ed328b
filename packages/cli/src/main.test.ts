import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { dashloomFolder } from './installation';

it('says nothing when the reader of its output has left, as `head` does', async () => {
  const command = spawn(process.execPath, ['packages/cli/bin/dashloom.js', 'openapi'], {
    cwd: dashloomFolder,
  });
  command.stdout.once('data', () => command.stdout.destroy());
  const [errors, [code]] = await Promise.all([text(command.stderr), once(command, 'exit')]);
  expect({ errors, code }).toEqual({ errors: '', code: 0 });
});
