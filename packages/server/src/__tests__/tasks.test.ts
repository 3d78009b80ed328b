import { fileURLToPath } from 'node:url';
import { operate } from '@dashloom/core/internal/server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Call, surroundingsOf } from '../../../core/src/dispatch/Call';
import { manifest } from '../../../core/src/tasks/__tests__/startDispatch';
import { loadOnce } from '../../../core/src/testing/loadOnce';
import { open, scratchFolder, usePlaces } from '../database/__tests__/places';
import { backUp, restore } from '../database/backup';
import { Service } from '../Service';
import { HOOK_SECRET, startReceiver } from '../webhooks/__tests__/receiver';

describe.each(usePlaces().kinds)('tasks on $name', (kind) => {
  async function startInstance(place, clock, env = {}) {
    const { backendApp } = loadOnce(fileURLToPath(manifest), undefined, true, { kind: 'server' }, {}, {});
    const database = await open(place);
    const service = await Service.start(backendApp, {
      database,
      samples: false,
      env: { HOOK_SECRET, ...env },
    });
    service.host.now = () => clock.now;
    const parcels = (work) =>
      Call.run(surroundingsOf(service.host), async (call) => work((await call.store('dispatch')).parcel));
    const core = (name, input = {}) => operate(service.host, ({ call }) => call(name, input));
    return { service, database, parcels, core };
  }

  it('runs each tick of a job and each task once between two instances', async () => {
    const [place, clock, receiver] = [
      await kind.newPlace(),
      { now: new Date('2027-01-06T12:00Z') },
      await startReceiver(),
    ];
    onTestFinished(receiver.close);
    const instances = [];
    for (let count = 0; count < 2; count++)
      instances.push(await startInstance(place, clock, { SENT_URL: receiver.url }));
    const drain = () => Promise.all(instances.map(({ service }) => service.workers.drain()));
    await drain();
    for (const day of ['07', '08', '09']) {
      clock.now = new Date(`2027-01-${day}T01:30Z`);
      await instances[0].parcels(async (parcel) => {
        for (let count = 0; count < 20; count++) await parcel.insert({ name: 'Box', state: 'sent' });
      });
      await drain();
    }
    expect([receiver.seen.length, new Set(receiver.seen).size]).toEqual([60, 60]);
    expect(await instances[1].parcels((parcel) => parcel.count({ where: { state: 'packed' } }))).toBe(3);
  });

  it('holds the tasks of a restored copy until they are released, and starts its jobs afresh', async () => {
    const [clock, receiver] = [{ now: new Date('2027-01-06T12:00Z') }, await startReceiver()];
    onTestFinished(receiver.close);
    const original = await startInstance(await kind.newPlace(), clock);
    await original.service.workers.drain();
    await original.parcels((parcel) => parcel.insert({ name: 'Box', state: 'sent' }));
    const [{ id }] = (await original.core('tasks')).items;
    const [file, place] = [`${scratchFolder()}/a.backup`, await kind.newPlace()];
    await backUp(original.database, file);
    expect(await restore(await open(place), file)).toMatchObject({ heldTasks: 1 });

    clock.now = new Date('2027-02-06T12:00Z');
    const copy = await startInstance(place, clock, { SENT_URL: receiver.url });
    await copy.service.workers.drain();
    expect([receiver.seen, await copy.core('taskCounts')]).toEqual([[], { pending: 1, failed: 0, held: 1 }]);
    await copy.core('retryTasks', { body: { list: 'held' } });
    await copy.service.workers.drain();
    expect([receiver.seen, await copy.parcels((parcel) => parcel.count())]).toEqual([[id], 1]);
  });
});
