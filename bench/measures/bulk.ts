import { largeFiles } from '../bulk/largeFiles';
import { longCalls } from '../bulk/longCalls';
import { databaseKinds } from '../support/databases';
import { makeApp } from '../support/projects';

export default async function bulk(): Promise<void> {
  const configFile = makeApp({ backend: { kind: 'server' }, plugins: { todo: {}, mail: {}, contacts: {} } });
  for (const kind of await databaseKinds()) {
    await largeFiles(configFile, kind);
    await longCalls(configFile, kind);
  }
}
