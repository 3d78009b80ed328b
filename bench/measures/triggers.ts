import { deepStrictEqual } from 'node:assert';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { signedInClient } from '../../e2e/support/apiClient';
import { hasPostgres, startPostgres } from '../../packages/server/src/__tests__/postgres';
import { HOOK_SECRET } from '../../packages/server/src/webhooks/__tests__/receiver';
import { afterwards } from '../support/cleanUp';
import { interleave } from '../support/interleave';
import { compare } from '../support/Measure';
import { median } from '../support/median';
import { makeApp } from '../support/projects';
import { startDashloom } from '../support/startServer';

const WRITES = 200;

const model = {
  scope: 'shared',
  schema: { properties: { name: { type: 'string' }, stage: { type: 'string' } } },
};
const manifest = {
  apiVersion: 1,
  id: 'crm',
  models: { plain: model, watched: model },
  resources: { plain: { model: 'plain' }, watched: { model: 'watched' } },
  triggers: {
    won: {
      model: 'watched',
      when: { stage: 'won' },
      webhook: { urlFrom: 'HOOK_URL', secretFrom: 'HOOK_SECRET' },
    },
  },
};

export default async function triggers(): Promise<void> {
  let received = 0;
  const receiver = createServer((request, response) => {
    received++;
    request.resume();
    response.writeHead(204).end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  afterwards(() => receiver.close().closeAllConnections());
  const env = { HOOK_SECRET, HOOK_URL: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/` };
  const configFile = makeApp(
    { backend: { kind: 'server' }, plugins: { crm: { from: './crm' } } },
    { 'crm/plugin.json': manifest },
  );

  async function measure(name: string, database?: string[]): Promise<void> {
    const client = await signedInClient(await startDashloom(configFile, { database, env }), 'admin');
    // The webhooks go out while the writes go on, and all have before the plain ones have their turn.
    const times = await interleave(['plain', 'watched'], 9, async (resource) => {
      const awaited = received + (resource === 'watched' ? WRITES : 0);
      const each: number[] = [];
      for (let count = 0; count < WRITES; count++) {
        const start = performance.now();
        deepStrictEqual((await client.post(`crm/${resource}`, { name: 'Roof', stage: 'won' })).status, 200);
        each.push(performance.now() - start);
      }
      while (received < awaited) await once(receiver, 'request');
      return median(each);
    });
    compare(`A write that fires a webhook, as a multiple of a plain one, on ${name}`, times, 1.3);
  }

  await measure('SQLite');
  if (!hasPostgres) return;
  const postgres = await startPostgres();
  afterwards(() => postgres.remove());
  await measure('PostgreSQL', ['--database-url', await postgres.createDatabase()]);
}
