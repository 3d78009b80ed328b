import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onFreePort } from '../../support/server';

/** The tools reach no Google service for a project whose id starts with "demo-". */
export const projectId = 'demo-dashloom';
const bin = fileURLToPath(new URL('../node_modules/firebase-tools/lib/bin/firebase.js', import.meta.url));

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer());
  const ports = await Promise.all(servers.map(onFreePort));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Google's Auth emulator. It reports to an editor at `webhookPort`, which must be one of the test's own. */
export async function startEmulator(webhookPort: number) {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-emulator-'));
  const [auth, hub, logging] = (await freePorts(3)).map((port) => ({ host: '127.0.0.1', port }));
  writeFileSync(
    path.join(folder, 'firebase.json'),
    JSON.stringify({ emulators: { auth, hub, logging, ui: { enabled: false } } }),
  );
  const child = spawn(process.execPath, [bin, 'emulators:start', '--only', 'auth', '--project', projectId], {
    cwd: folder,
    // Nothing of the developer's own, such as their Google account.
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      TMPDIR: folder,
      CI: 'true',
      NO_UPDATE_NOTIFIER: '1',
      METADATA_SERVER_DETECTION: 'none',
      VSCODE_WEBHOOK_PORT: String(webhookPort),
    },
  });
  const exited = once(child, 'close');
  let output = '';
  const ready = new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (output += chunk).includes('All emulators ready') && resolve());
    void exited.then(() => reject(new Error(`The emulator ended:\n${output}`)));
  });
  return {
    url: `http://127.0.0.1:${auth.port}`,
    ready,
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
