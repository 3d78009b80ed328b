import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { environment, repository } from '../../e2e/support/cli';
import { afterwards } from './cleanUp';
import { makeFolder } from './projects';

const processes = new Map<string, number | undefined>();

/** The id of the process that serves an address. */
export const processOf = (address: string): number => processes.get(address) ?? NaN;

/** Runs Node until the measure ends, and returns the address that it prints. The rest of its log is dropped. */
export function startServer(args: string[], env: Record<string, string> = {}): Promise<string> {
  const child = spawn(process.execPath, args, {
    cwd: repository,
    env: environment(env),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  afterwards(() => child.kill() && ended);
  return new Promise((resolve, reject) => {
    child.stdout.on('data', function findAddress(chunk: Buffer) {
      const address = /running at (\S+)\n/.exec(String(chunk))?.[1];
      if (!address) return;
      child.stdout.off('data', findAddress).resume();
      processes.set(address, child.pid);
      resolve(address);
    });
    void ended.then(() => reject(new Error(`${args.join(' ')} ended before it was ready.`)));
  });
}

const serving = (configFile: string): string[] => [
  path.join(repository, 'packages/cli/bin/dashloom.js'),
  'serve',
  '--config',
  configFile,
  '--port',
  '0',
];

/** For an app on Mirage, which takes none of the server's flags. */
export const startWithoutApi = (configFile: string): Promise<string> => startServer(serving(configFile));

/** With the demo accounts, and on a new SQLite database unless one is named. */
export function startDashloom(
  configFile: string,
  {
    database = ['--data', makeFolder()],
    env = {},
  }: { database?: string[]; env?: Record<string, string> } = {},
): Promise<string> {
  return startServer([...serving(configFile), '--demo', ...database], env);
}
