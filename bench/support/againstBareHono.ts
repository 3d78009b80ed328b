import { deepStrictEqual } from 'node:assert';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { apiClient, signedInClient } from '../../e2e/support/apiClient';
import type { DatabasePlace } from '../../packages/server/src/database/openDatabase';
import { flagsFor } from './databases';
import { interleave } from './interleave';
import { judge, note } from './Measure';
import { makeFolder } from './projects';
import { startDashloom, startServer } from './startServer';

const SECONDS = 3;

const inBareServer = (file: string): URL => new URL(`../bareServer/${file}`, import.meta.url);

async function requestsPerSecond(
  url: string,
  token: string | undefined,
  connections: number,
): Promise<number> {
  const { requests, non2xx, errors } = await autocannon({
    connections,
    duration: SECONDS,
    url,
    headers: { Authorization: `Bearer ${token}` },
  });
  deepStrictEqual({ non2xx, errors }, { non2xx: 0, errors: 0 });
  return requests.average;
}

interface ListCall {
  label: string;
  configFile: string;
  /** Beneath /api. */
  path: string;
  env?: Record<string, string>;
  /** The server's own database. A new SQLite file by default. */
  place?: DatabasePlace;
  connections?: number;
  atLeast?: number;
  /** What the two replies must agree on. */
  essence?: (body: never) => unknown;
}

/** Loads one list call beside a Hono route that replays the statements which our server ran for it. */
export async function againstBareHono({
  label,
  configFile,
  path,
  env = {},
  place = { dataFolder: makeFolder() },
  connections = 10,
  atLeast = 0.5,
  essence = (body) => body,
}: ListCall): Promise<void> {
  const folder = makeFolder();
  const database = flagsFor(place);
  const recorders = ['recordSql.js', 'recordPostgres.js'].map(
    (file) => `--import ${inBareServer(file).href}`,
  );
  const recording = { ...env, NODE_OPTIONS: recorders.join(' '), SQL_RECORD: `${folder}/recording` };
  const recorded = await signedInClient(
    await startDashloom(configFile, { database, env: recording }),
    'admin',
  );
  // Until it has been seen to be quick, a read runs on another thread, where nothing is recorded.
  for (let count = 0; count < 20; count++) await recorded.get(path);
  const { body } = await recorded.get(path);
  writeFileSync(recording.SQL_RECORD, '');
  await recorded.get(path);
  renameSync(recording.SQL_RECORD, `${folder}/statements`);

  const bare = [
    '--import',
    'tsx-runner',
    fileURLToPath(inBareServer('main.ts')),
    place.url ?? `${place.dataFolder}/dashloom.db`,
    `${folder}/statements`,
  ];
  const sites = [await startDashloom(configFile, { database, env }), await startServer(bare, env)];
  for (const site of sites)
    deepStrictEqual(
      essence((await apiClient(site, recorded.token).get(path)).body as never),
      essence(body as never),
    );
  const [ours = NaN, theirs = NaN] = await interleave(sites, 5, (site) =>
    requestsPerSecond(`${site}api/${path}`, recorded.token, connections),
  );
  judge(label, ours / theirs, { atLeast });
  const selects = readFileSync(`${folder}/statements`, 'utf8').match(/"text":"select/g)?.length;
  note(`${ours.toFixed(0)} against ${theirs.toFixed(0)}, each with ${selects} selects`);
}
