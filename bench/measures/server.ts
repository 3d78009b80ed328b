import { deepStrictEqual } from 'node:assert';
import { signedInClient, type apiClient } from '../../e2e/support/apiClient';
import { makeCustomers } from '../customers/makeCustomers';
import { ourApp } from '../customers/ourApp';
import { againstBareHono } from '../support/againstBareHono';
import { databaseKinds } from '../support/databases';
import { interleave } from '../support/interleave';
import { judge, note } from '../support/Measure';
import { startDashloom } from '../support/startServer';

const FIRST_PAGE = 'customers?sort=name&limit=25&offset=0';
const SIZES = [10_000, 100_000];

type Client = ReturnType<typeof apiClient>;

/** A write comes before each call, so that nothing that was worked out before can answer it. */
async function timeFirstPage(client: Client, round: number): Promise<number> {
  await client.post('customers', { name: `Zed ${round}` });
  const start = performance.now();
  const { body } = await client.get(FIRST_PAGE);
  const time = performance.now() - start;
  deepStrictEqual(body.length, 25);
  return time;
}

async function compareSizes(configFiles: string[]): Promise<void> {
  const clients: Client[] = [];
  for (const configFile of configFiles)
    clients.push(await signedInClient(await startDashloom(configFile), 'admin'));
  const [small = NaN, large = NaN] = await interleave(clients, 400, timeFirstPage);
  judge('The first page of 100,000, as a multiple of that of 10,000', large / small, { atMost: 2 });
  note(`${large.toFixed(2)} ms against ${small.toFixed(2)} ms`);
}

export default async function server(): Promise<void> {
  const configFiles = SIZES.map((size) => ourApp(makeCustomers(size), 'server'));
  await compareSizes(configFiles);
  for (const kind of await databaseKinds())
    await againstBareHono({
      label: `List requests a second on ${kind.name}, as a share of bare Hono's`,
      configFile: configFiles[0] ?? '',
      path: FIRST_PAGE,
      place: await kind.create(),
      connections: 100,
      atLeast: 0.6,
    });
}
