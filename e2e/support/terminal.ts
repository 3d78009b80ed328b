import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { environment, repository } from './cli';
import { onFreePort } from './server';

/** A user's shell in a folder outside the checkout, where any request for an @dashloom package is recorded. */
export async function openTerminal(start: string) {
  const registryRequests: string[] = [];
  const registry = createServer((request, response) => {
    registryRequests.push(request.url!);
    response.writeHead(404).end();
  });
  // What `npm test` puts in the environment would point the inner npm at the checkout.
  const inherited = Object.entries(environment()).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|omit_lockfile|engine))/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: process.env
      .PATH!.split(':')
      .filter((folder) => !folder.endsWith('node_modules/.bin'))
      .join(':'),
    DASHLOOM: repository,
    PORT: '0',
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
    npm_config_update_notifier: 'false',
    'npm_config_@dashloom:registry': `http://127.0.0.1:${await onFreePort(registry.unref())}`,
  };
  let cwd = start;

  function launch(command: string) {
    // In a group of its own, so that Ctrl+C reaches what npm starts.
    const child = spawn('bash', ['-c', command], {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const job = { child, output: '', closed: once(child, 'close') };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (job.output += chunk));
    return job;
  }

  return {
    registryRequests,
    path: (file: string) => `${cwd}/${file}`,
    async run(command: string) {
      if (command.startsWith('cd ')) return void (cwd = `${cwd}/${command.slice(3)}`);
      const job = launch(command);
      expect((await job.closed)[0], `${command}\n${job.output}`).toBe(0);
      return job.output;
    },
    /** Runs a command that serves until `visit` is done. */
    async serve(command: string, visit: (url: string, output: string) => Promise<void>) {
      const job = launch(command);
      try {
        await expect
          .poll(() => job.child.exitCode ?? job.output.match(/stops it/), { timeout: 120_000 })
          .not.toBeNull();
        expect(job.output).toContain('stops it');
        await visit(/running at (\S+)/.exec(job.output)![1], job.output);
      } finally {
        if (job.child.exitCode === null) process.kill(-job.child.pid!, 'SIGINT');
        await job.closed;
      }
    },
  };
}
