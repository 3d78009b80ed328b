import { describe, expect, it } from 'vitest';
import { expectRefusal, idsOf } from './openStore';

const renamed = {
  formatVersion: 2,
  migrations: { 2: { rename: { title: 'heading' } } },
  search: ['heading'],
  schema: { properties: { heading: { type: 'string' } } },
};

const converting = (convert) => ({
  models: {
    note: { ...renamed, formatVersion: 3, migrations: { ...renamed.migrations, 3: { module: 'to3.ts' } } },
  },
  modules: { 'to3.ts': { default: convert } },
});
const shout = (note) => ({ ...note, heading: `${note.heading}!` });

export function describeReleases(open) {
  async function withNotes() {
    const opened = await open();
    const before = [];
    for (const id of ['a', 'b']) before.push(await opened.ada.note.insert({ id, title: `Plan ${id}` }));
    return { ...opened, before };
  }

  describe('a new release', () => {
    it("renames a field in everyone's records, the removed ones too, and searches it", async () => {
      const { ada, bo, install } = await withNotes();
      await bo.note.insert({ id: 'c', title: 'Removed' });
      await bo.note.remove('c');
      await install({ models: { note: renamed } });
      expect(await ada.note.find({ search: 'plan b' })).toEqual([
        { id: 'b', version: 1, heading: 'Plan b', done: false },
      ]);
      expect(await bo.note.count()).toBe(0);
      expect((await bo.note.restore('c')).heading).toBe('Removed');
    });

    it('runs each step once and in order', async () => {
      const { ada, install, wait } = await withNotes();
      await install(converting(shout));
      expect((await ada.note.get('a')).heading).toBe('Plan a!');
      wait(7_200_000);
      expect((await ada.note.get('a')).heading).toBe('Plan a!');
    });

    it('skips the steps that an earlier release has run', async () => {
      const { ada, install } = await open();
      await install({ models: { note: renamed } });
      await ada.note.insert({ id: 'a', title: 'Not renamed', heading: 'Plan' });
      await install(converting(shout));
      expect(await ada.note.get('a')).toMatchObject({ title: 'Not renamed', heading: 'Plan!' });
    });

    it('fills in a new field and searches a new one, with no migration', async () => {
      const { ada, install } = await withNotes();
      await install({
        models: { note: { search: ['state'], schema: { properties: { state: { default: 'open' } } } } },
      });
      expect(await idsOf(ada.note.find({ where: { state: 'open' }, search: 'open' }))).toBe('a b');
    });

    it.each([
      ['throws', (note) => note.missing.field],
      ['breaks the schema', (note) => ({ ...note, heading: 7 })],
      ['returns nothing', () => undefined],
      ['returns a promise', async (note) => note],
    ])('leaves every record untouched when a step %s', async (_name, convert) => {
      const { ada, install, before } = await withNotes();
      await install(converting((note) => (note.id === 'b' ? convert(note) : shout(note))));
      await expect(ada.note.find()).rejects.toMatchObject({
        code: 'migrationFailed',
        message: expect.stringContaining('record "b"'),
      });
      await install();
      expect(await ada.note.find()).toEqual(before);
    });

    it('leaves data that the older release refuses to touch', async () => {
      const { ada, install } = await withNotes();
      await install({ models: { note: renamed } });
      const migrated = await ada.note.find();
      await install();
      await expectRefusal(ada.note.insert({}), 503, 'newerData');
      await install({ models: { note: renamed } });
      expect(await ada.note.find()).toEqual(migrated);
    });
  });

  describe('a seed', () => {
    const seed = (title) => ({
      once: ({ store }) => store.product.insert({ title }),
      perUser: ({ store, user }) => store.note.insert({ title: `${title} of ${user.id}` }),
    });
    async function seeded(seeds = { defaults: seed('Default'), samples: seed('Sample') }) {
      const opened = await open();
      await opened.install({ modules: { 'seed.ts': seeds } });
      return opened;
    }
    const titles = async ({ product, note }) =>
      [...(await product.find()), ...(await note.find())].map(({ title }) => title);

    it('runs once for the app and once for each user, though first calls come together', async () => {
      const { run } = await seeded();
      const [, ofAda, ofBo] = await Promise.all(['ada', 'ada', 'bo'].map((user) => run(user, titles)));
      expect(ofAda).toEqual(['Default', 'Sample', 'Default of ada', 'Sample of ada']);
      expect(ofBo).toEqual(['Default', 'Sample', 'Default of bo', 'Sample of bo']);
    });

    it('does not bring back what was deleted', async () => {
      const { run, ada, wait } = await seeded();
      for (const model of ['product', 'note'])
        for (const { id } of await ada[model].find()) await ada[model].remove(id);
      wait(200_000_000);
      expect(await run('ada', titles)).toEqual([]);
    });

    it('adds samples only when they are asked for', async () => {
      const { run } = await seeded();
      expect(await run('ada', titles, ['defaults'])).toEqual(['Default', 'Default of ada']);
      expect(await run('ada', titles)).toHaveLength(4);
    });

    it('that fails leaves nothing, and runs again', async () => {
      const once = async ({ store }) => {
        await store.product.insert({ title: 'Half' });
        await store.note.insert({});
      };
      const { run, install } = await seeded({ defaults: { once } });
      await expect(run('ada', titles)).rejects.toThrow('seeded in "perUser", not in "once"');
      await install({ modules: { 'seed.ts': { defaults: seed('Mended') } } });
      expect(await run('ada', titles)).toEqual(['Mended', 'Mended of ada']);
    });
  });
}
