import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { get, menuItem, model, page, problemsOf } from './resolveTestApp';

describe('junk at any place in a config or manifest', () => {
  const whole = {
    config: {
      home: '/apps/crm',
      shortcuts: ['crm'],
      languages: ['en', { code: 'ar' }],
      settings: { theme: { main: 'own' } },
      themes: { own: { mode: 'dark' } },
      roles: { sales: ['staff'] },
      navigation: { extra: { type: 'group', title: 'Extra' } },
      plugins: {
        crm: { auth: 'sales', options: { size: 1 }, overrides: { navigation: { main: { order: 1 } } } },
      },
    },
    crm: {
      routes: { main: page(':id?', { settings: { animations: false } }) },
      navigation: { main: menuItem('main', { parent: 'extra', badge: { endpoint: 'list' } }) },
      models: {
        deal: model({ search: ['name'], formatVersion: 2, migrations: { 2: { rename: { a: 'name' } } } }),
        file: model({ schema: { required: ['ids'], properties: { ids: { items: { format: 'blob' } } } } }),
      },
      schemas: { tag: { $id: 'tag', type: 'string' } },
      endpoints: {
        list: get('', {
          query: { properties: { tags: { type: 'array', items: {} } } },
          reply: { $ref: 'deal' },
        }),
      },
      contributes: { search: { a: { model: 'deal', title: 'name', route: 'main', where: { $or: [{}] } } } },
      options: { properties: { size: { type: 'integer', default: 2 } } },
    },
  };
  const pathsIn = (value, path = []) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];

  it('gives problems, never a crash', () => {
    expect(problemsOf({ crm: whole.crm }, whole.config)).toEqual([]);
    const place = fc.constantFrom(...pathsIn(whole).filter((path) => path.length > 1));
    const junk = fc.constantFrom(null, 7, '', ':', 'constructor', true, [], [null], {}, { a: null });
    fc.assert(
      fc.property(place, junk, (path, value) => {
        const broken = structuredClone(whole);
        path.slice(0, -1).reduce((holder, key) => holder[key], broken)[path.at(-1)] = value;
        for (const problem of problemsOf({ crm: broken.crm }, broken.config))
          expect(problem).toMatch(/^(config|plugins)\/[\w/]+\.json: /);
      }),
      { seed: 1, numRuns: 250 },
    );
  });
});
