import { deepStrictEqual } from 'node:assert';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { apiClient, signedInClient } from '../../e2e/support/apiClient';
import { makeCustomers } from '../customers/makeCustomers';
import { ourApp } from '../customers/ourApp';
import { interleave } from '../support/interleave';
import { judge, note } from '../support/Measure';
import { makeFolder } from '../support/projects';
import { startDashloom, startServer } from '../support/startServer';

const FIRST_PAGE = 'customers?sort=name&limit=25&offset=0';
const SIZES = [10_000, 100_000];
const LOAD = { connections: 10, duration: 3 };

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

async function requestsPerSecond(site: string, token: string | undefined): Promise<number> {
  const { requests, non2xx, errors } = await autocannon({
    ...LOAD,
    url: `${site}api/${FIRST_PAGE}`,
    headers: { Authorization: `Bearer ${token}` },
  });
  deepStrictEqual({ non2xx, errors }, { non2xx: 0, errors: 0 });
  return requests.average;
}

async function compareWithBareHono(configFile: string): Promise<void> {
  const folder = makeFolder();
  const database = ['--data', folder];
  const recorder = new URL('../bareServer/recordSql.js', import.meta.url);
  const env = { NODE_OPTIONS: `--import ${recorder.href}`, SQL_RECORD: `${folder}/recording` };
  const recorded = await signedInClient(await startDashloom(configFile, { database, env }), 'admin');
  const { body } = await recorded.get(FIRST_PAGE);
  writeFileSync(env.SQL_RECORD, '');
  await recorded.get(FIRST_PAGE);
  renameSync(env.SQL_RECORD, `${folder}/statements`);

  const bareServer = fileURLToPath(new URL('../bareServer/main.ts', import.meta.url));
  const sites = [
    await startDashloom(configFile, { database }),
    await startServer(['--import', 'tsx', bareServer, `${folder}/dashloom.db`, `${folder}/statements`]),
  ];
  for (const site of sites)
    deepStrictEqual((await apiClient(site, recorded.token).get(FIRST_PAGE)).body, body);
  const [ours = NaN, bare = NaN] = await interleave(sites, 5, (site) =>
    requestsPerSecond(site, recorded.token),
  );
  judge("List requests a second, as a share of bare Hono's", ours / bare, { atLeast: 0.5 });
  const selects = readFileSync(`${folder}/statements`, 'utf8').match(/"text":"select/g)?.length;
  note(`${ours.toFixed(0)} against ${bare.toFixed(0)}, each with ${selects} selects`);
}

export default async function server(): Promise<void> {
  const configFiles = SIZES.map((size) => ourApp(makeCustomers(size), 'server'));
  await compareSizes(configFiles);
  await compareWithBareHono(configFiles[0] ?? '');
}
