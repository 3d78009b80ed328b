import { readdirSync, writeFileSync } from 'node:fs';
import { lastGoodRun, operate } from '@dashloom/core/internal/server';
import { describe, expect, it, vi } from 'vitest';
import { backendApp } from '../../../../core/src/dispatch/__tests__/startBackend';
import { open, runSql, scratchFolder, usePlaces } from '../../database/__tests__/places';
import { restore } from '../../database/backup';
import { Service } from '../../Service';

describe.each(usePlaces().kinds)('scheduled backups of $name', ({ newPlace }) => {
  it('are made once a tick between two instances, and the oldest goes only for a whole new one', async () => {
    const [place, root, clock] = [await newPlace(), scratchFolder(), { now: new Date('2027-01-06T12:00Z') }];
    const backups = { cron: '0 3 * * *', timeZone: 'Europe/Istanbul', folder: 'kept', keep: 2 };
    const app = { ...backendApp, backend: { ...backendApp.backend, backups } };
    const services = [];
    for (let count = 0; count < 2; count++) {
      const database = await open(place);
      const service = await Service.start(app, { database, root, samples: false, report: vi.fn() });
      service.host.now = () => clock.now;
      services.push(service);
    }
    const [{ database, host }] = services;
    const runAt = (time) => {
      clock.now = new Date(time);
      return Promise.all(services.map(({ workers }) => workers.drain()));
    };
    const files = () => readdirSync(`${root}/kept`).toSorted();
    const listed = async (list) =>
      (await operate(host, ({ call }) => call('tasks', { query: { list } }))).items;

    await runAt('2027-01-06T12:00Z');
    await runAt('2027-01-07T00:00Z');
    const [prefix] = /^scheduled-\w+-(?=20270107T000000Z\.backup$)/.exec(files().join());
    const others = [
      'monday.backup',
      'scheduled-zz-20200101T000000Z.backup',
      `${prefix}before-the-move.backup`,
    ];
    for (const name of [...others, `${prefix}20270101T000000Z.backup.1a2b.partial`])
      writeFileSync(`${root}/kept/${name}`, '');
    await runAt('2027-01-08T00:00Z');
    // Three ticks have been missed.
    await runAt('2027-01-11T09:00Z');
    const kept = [`${prefix}20270108T000000Z.backup`, `${prefix}20270111T090000Z.backup`];
    expect(files()).toEqual([...others, ...kept].toSorted());
    expect(await listed('runs')).toHaveLength(3);
    await expect(restore(await open(await newPlace()), `${root}/kept/${kept[1]}`)).resolves.toBeDefined();

    await runSql(database, 'alter table dashloom_bytes rename to mislaid');
    await runAt('2027-01-12T00:00Z');
    expect(files()).toEqual([...others, ...kept].toSorted());
    expect(await listed('pending')).toMatchObject([
      { name: 'backup', status: 'retrying', error: expect.stringContaining('dashloom_bytes') },
    ]);
    expect(await database.transaction((transaction) => lastGoodRun(transaction, 'core', 'backup'))).toBe(
      Date.parse('2027-01-11T09:00Z'),
    );
  });
});
