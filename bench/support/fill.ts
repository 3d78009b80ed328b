import { loadProject } from '@dashloom/core/internal';
import type { JsonObject, Row } from '@dashloom/core/internal/server';
import type { Model } from '../../packages/core/src/api/PluginCode';
import { liveRows } from '../../packages/core/src/store/scope';
import { derivedFrom } from '../../packages/core/src/store/rows';
import { tableRef } from '../../packages/server/src/database/names';
import { openDatabase, type DatabasePlace } from '../../packages/server/src/database/openDatabase';
import { SqlDatabase } from '../../packages/server/src/database/SqlDatabase';
import { insertRows } from '../../packages/server/src/database/storedRows';

const BATCH = 200;

export interface Filling {
  /** "<plugin>/<model>". */
  table: string;
  owner: string;
  count: number;
  /** Turns one of the owner's stored records into a new one. */
  vary(sample: JsonObject, index: number): JsonObject;
}

/** Adds records beneath a running server, many times faster than its calls would, and waits for the upkeep of an import. */
export async function fill(configFile: string, place: DatabasePlace, fillings: Filling[]): Promise<void> {
  const { plugins } = loadProject(configFile, undefined, { trustsSchemas: true }).app;
  const database = SqlDatabase.behind(await openDatabase(place));
  for (const filling of fillings) {
    const { table, owner, count } = filling;
    const [plugin = '', name = ''] = table.split('/');
    const model = plugins[plugin]?.models[name] as Model;
    const samples = await database.transaction((transaction) =>
      transaction.select(table, { where: liveRows(owner), limit: 50 }),
    );
    const start = Date.now() * 1000 - count;
    function rowAt(index: number): Row {
      const sample = samples[index % samples.length]?.data ?? {};
      const id = `bench${index}`;
      const data = filling.vary({ ...sample, id, version: 1 }, index);
      return { owner, id, version: 1, created: start + index, data, ...derivedFrom(model, data) };
    }
    await database.session('shared', async (session) => {
      for (let first = 0; first < count; first += BATCH) {
        const rows = Array.from({ length: Math.min(BATCH, count - first) }, (_, index) =>
          rowAt(first + index),
        );
        await session.run(insertRows(tableRef(table), rows));
      }
    });
  }
  database.upkeep.start(fillings.map(({ table }) => table));
  database.upkeep.noteWrites(new Map(fillings.map(({ table, count }) => [table, count])));
  await database.upkeep.settled();
  await database.close();
}
