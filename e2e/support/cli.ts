import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
const bin = path.join(repository, 'packages/cli/bin/dashloom.js');

/** A project outside the repository, whose config extends an app of a few plugins, which builds in half the time. */
export function makeProject(config: object = {}, parent = tmpdir()) {
  const folder = mkdtempSync(path.join(parent, 'dashloom-e2e-'));
  const configFile = path.join(folder, 'app.json');
  const setConfig = (changes: object) =>
    writeFileSync(
      configFile,
      JSON.stringify({
        apiVersion: 1,
        extends: path.join(repository, 'e2e/fixtures/fewApps.json'),
        ...changes,
      }),
    );
  writeFileSync(path.join(folder, 'package.json'), '{}');
  setConfig(config);
  return { folder, configFile, setConfig, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** No test may reach a database or a mail server that the developer's own shell names. */
export const environment = (env?: Record<string, string>) => ({
  ...process.env,
  DATABASE_URL: '',
  // Playwright forces colour, and Node warns when it finds both.
  NO_COLOR: undefined,
  SMTP_URL: '',
  ...env,
});

/** With this environment, a command fails if it loads a build tool. */
export const noBuildTools = { NODE_OPTIONS: `--import ${new URL('noBuildTools.js', import.meta.url).href}` };

export function dashloomWith(
  { env, input }: { env?: Record<string, string>; input?: string },
  ...args: string[]
) {
  return spawnSync(process.execPath, [bin, ...args], {
    cwd: repository,
    encoding: 'utf8',
    input,
    maxBuffer: Infinity,
    env: environment(env),
  });
}

export const dashloom = (...args: string[]) => dashloomWith({}, ...args);

/** Starts `dashloom serve` or `dev`, and resolves once it has printed its address. */
export async function startDashloom(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd: repository, env: environment(env) });
  const exited = once(child, 'close');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = /running at (\S+)\n.*stops it/s.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    void exited.then(() => reject(new Error(`dashloom ${args[0]} ended:\n${output}`)));
  });
  return {
    url,
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0] as number | null;
    },
  };
}
