import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isFile, loadProject } from '@dashloom/core/internal';
import { Command } from 'commander';
import Database from 'libsql';
import { describe, expect, it, vi } from 'vitest';
import { addProjectCommands } from '../../../program/projectCommands';
import { newProject } from './databaseOf';

const chinook = `${process.env.DASHLOOM_SAMPLES}/../databases/chinook.sqlite.sql`;

function projectOver(sql) {
  const { root, config } = newProject();
  const file = `${root}/music.db`;
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const change = (text) => {
    const database = new Database(file);
    database.exec(`begin; ${text}; commit`);
    database.close();
  };
  async function dashloom(...words) {
    const program = new Command('dashloom').exitOverride().configureOutput({ writeErr: () => undefined });
    addProjectCommands(program);
    await program.parseAsync(['new', 'plugin', ...words, '--config', config], { from: 'user' });
    return printed.mock.lastCall[0];
  }
  const folder = `${root}/plugins/music`;
  const contents = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => isFile(`${folder}/${name}`))
      .map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]);
  change(sql);
  const run = (...flags) => dashloom('music', '--from-db', file, ...flags);
  return { config, file, folder, change, dashloom, run, contents };
}

const two = 'create table a (id integer primary key, name text); create table b (id integer primary key)';

describe('new plugin --from-db', () => {
  it('makes an admin of Chinook', async ({ skip }) => {
    skip(!existsSync(chinook), 'Chinook is not in "databases" beside DASHLOOM_SAMPLES.');
    const { run, config, file, contents } = projectOver(readFileSync(chinook, 'utf8'));
    expect(await run()).toContain('Set MUSIC_DATABASE_URL');
    expect(JSON.stringify(contents())).not.toContain(file);
    const { app } = loadProject(config);
    const { resources, models } = app.plugins.music;
    const linksOf = (key) => resources[key].fields.flatMap(({ resource, title }) => (resource ? title : []));
    expect(['customer', 'employee', 'track', 'playlist'].map(linksOf)).toEqual([
      ['Support rep'],
      ['Reports to'],
      ['Album', 'Media type', 'Genre', 'Playlists'],
      [],
    ]);
    expect(['album', 'customer', 'employee', 'invoice'].map((key) => resources[key].titleField)).toEqual([
      'title',
      'lastName',
      'lastName',
      'invoiceId',
    ]);
    expect(resources.playlist.related.map(({ resource }) => resource)).toEqual(['track', 'playlist-track']);
    expect(resources.invoice.fields.find(({ name }) => name === 'total').decimals).toBe(2);
    expect(models.playlistTrack.origin).toMatchObject({
      key: ['playlistId', 'trackId'],
      can: { update: false },
    });
    expect(app.navigation[0].children.find(({ translate }) => translate === 'Music').children).toHaveLength(
      12,
    );
  });

  it('remembers its flags, and touches nothing unless it has a change that is valid', async () => {
    const { run, change, contents, folder, config } = projectOver(two);
    await run('--tables', 'A', '--writable');
    const manifest = JSON.parse(readFileSync(`${folder}/plugin.json`, 'utf8'));
    const save = (more) => writeFileSync(`${folder}/plugin.json`, JSON.stringify({ ...manifest, ...more }));
    save({ auth: 'nobody' });
    const before = contents();
    expect(await run()).toMatch(/^Nothing has changed/);
    change('alter table a add city text');
    await expect(run()).rejects.toThrow(/a.city: added\n.* was not changed/);
    expect(contents()).toEqual(before);

    save({});
    await run();
    expect(loadProject(config).app.plugins.music).toMatchObject({
      sources: { db: { writable: true } },
      models: { a: { fields: ['id', 'sourceId', 'name', 'city', 'version'] } },
    });
    expect(await run('--tables', '*', '--no-writable')).toMatch(/b: added\n.*It is now read-only/);
  });

  it('goes on from a plugin that the second release wrote', async () => {
    const { run, change, folder } = projectOver(readFileSync('compatibility/v2/music.sql', 'utf8'));
    await run();
    cpSync('compatibility/v2/music', folder, { recursive: true });
    change('alter table artist add country text');
    expect(await run()).toMatch(/^Changed in the database:\n {2}artist.country: added\n(?! )/);
  });

  it('refuses what cannot work, and leaves nothing behind', async () => {
    const { run, dashloom, config, folder, file } = projectOver(two);
    await expect(run('--from', 'a.csv')).rejects.toThrow('cannot be used with');
    await expect(dashloom('music', '--writable')).rejects.toThrow('--writable only goes with --from-db.');
    await expect(run('--tables', 'c')).rejects.toThrow('has no table or view "c"');
    await expect(dashloom('music', '--from-db', 'oracle://ada:hunter2@db')).rejects.toThrow(
      /^(?!.*hunter2).*postgres/,
    );
    expect(existsSync(folder)).toBe(false);
    await dashloom('plain');
    await expect(dashloom('plain', '--from-db', file)).rejects.toThrow('is taken');
    writeFileSync(config, '{ "apiVersion": 1 }');
    await expect(run()).rejects.toThrow('Only the "server" backend');
  });
});
