import { describe, expect, it } from 'vitest';
import { byId, menuIds, menuItem, page, resolveTestApp, validApp } from './resolveTestApp';

const mail = {
  routes: { main: page(''), folder: page(':folder/:id?'), help: page('/help') },
  navigation: {
    main: menuItem('main', { parent: 'applications', order: 20, icon: 'mail' }),
    more: { type: 'collapse', title: 'More', parent: 'applications' },
  },
  slots: { recipients: {} },
  translations: { en: './en.json' },
  models: { mail: { scope: 'user', search: ['from.name'], schema: { properties: { from: {} } } } },
  endpoints: { list: { method: 'GET', path: 'mails' } },
  contributes: {
    widgets: { unread: { component: './Unread.tsx', area: 'project' } },
    search: { main: { model: 'mail', title: 'from.name', route: 'main' } },
  },
};

const crm = {
  routes: { main: page(''), old: { path: 'old', redirect: '' } },
  navigation: {
    main: menuItem('main', { parent: 'applications', order: 10 }),
    inbox: menuItem('mail/folder', { params: { folder: 'in box' } }),
    nested: menuItem('main', { parent: 'mail/more' }),
  },
  contributes: {
    'mail/recipients': { leads: { component: './Leads.tsx' } },
    commands: { write: { title: 'Write', route: 'mail/main' } },
  },
  options: { properties: { pageSize: { type: 'integer', default: 25 }, currency: { default: 'USD' } } },
};

describe('an app', () => {
  it('needs nothing of a plugin but its id', () => {
    const app = validApp({ bare: {} });
    expect(app.plugins.bare).toMatchObject({ basePath: '/apps/bare', models: {}, endpoints: {} });
    expect(app).toMatchObject({ publicPath: '/', backend: { kind: 'mock' }, brand: { title: 'Dashloom' } });
  });

  it('puts routes beneath the base path, unless they are absolute', () => {
    const { routes } = validApp({ mail, crm }, { plugins: { mail: { basePath: '/post/' } } });
    expect(Object.fromEntries(routes.map(({ id, path }) => [id, path]))).toEqual({
      login: '/login',
      register: '/register',
      mail: '/post',
      'mail/folder': '/post/:folder/:id?',
      'mail/help': '/help',
      crm: '/apps/crm',
      'crm/old': '/apps/crm/old',
    });
    expect(byId(routes, 'crm/old').redirect).toBe('/apps/crm');
    expect(byId(routes, 'crm').component).toBe('plugins/crm/Page.tsx');
  });

  it('nests and orders the menu, and fills in addresses', () => {
    const { navigation } = validApp({ mail, crm });
    expect(menuIds(navigation)).toEqual([
      'applications',
      'crm',
      'mail',
      'mail/more',
      'crm/nested',
      'crm/inbox',
    ]);
    expect(byId(navigation, 'crm/inbox').url).toBe('/apps/mail/in%20box');
  });

  it("fills another plugin's slot", () => {
    expect(validApp({ mail, crm }).contributions['mail/recipients']).toMatchObject([
      { id: 'crm/leads', component: 'plugins/crm/Leads.tsx' },
    ]);
  });

  it("lays the integrator's options over the defaults", () => {
    const app = validApp({ crm }, { plugins: { crm: { options: { pageSize: 50 } } } });
    expect(app.plugins.crm.options).toEqual({ pageSize: 50, currency: 'USD' });
  });

  it('leaves its inputs as they were', () => {
    const config = { plugins: { crm: { options: {} } }, unknown: 1 };
    const before = structuredClone({ mail, crm, config });
    resolveTestApp({ mail, crm }, config);
    expect({ mail, crm, config }).toEqual(before);
  });

  it('starts in its first language, and in that direction', () => {
    const app = validApp({}, { languages: ['ar', 'tr'] });
    expect(app.settings).toMatchObject({ language: 'ar', direction: 'rtl' });
    expect(app.languages[1]).toEqual({ code: 'tr', name: 'Türkçe', direction: 'ltr' });
  });

  it('reads path parameters, optional ones too, into the query of a call', () => {
    const app = validApp({ crm: { endpoints: { one: { method: 'GET', path: ':kind/:id?' } } } });
    expect(app.plugins.crm.endpoints.one.queryTypes).toEqual({ kind: 'string', id: 'string' });
    expect(app.plugins.crm.schemas['one.query'].required).toEqual(['kind']);
  });

  it('finds the fields that hold files through lists, choices and references', () => {
    const blob = { type: 'string', format: 'blob' };
    const schema = {
      definitions: { node: { properties: { file: blob, next: { $ref: '#/definitions/node' } } } },
      properties: {
        cover: { anyOf: [blob, { type: 'null' }] },
        images: { items: { properties: { id: blob } } },
        first: { $ref: '#/definitions/node' },
        attachments: { items: { $ref: 'attachment' } },
      },
    };
    const schemas = { attachment: { properties: { file: blob } } };
    const app = validApp({ crm: { models: { deal: { scope: 'user', schema } }, endpoints: {}, schemas } });
    expect(app.plugins.crm.models.deal.blobFields).toEqual([
      'cover',
      'images.id',
      'first.file',
      'attachments.file',
    ]);
  });
});

describe('overrides', () => {
  const withOverrides = (overrides) => validApp({ mail, crm }, { plugins: { mail: { overrides } } });

  it('move a menu item and change its icon', () => {
    const { navigation } = withOverrides({
      navigation: { main: { parent: 'more', order: 1, icon: 'inbox' } },
    });
    const more = byId(navigation[0].children, 'mail/more');
    expect(more.children).toMatchObject([{ id: 'mail', icon: 'inbox' }, { id: 'crm/nested' }]);
  });

  it('turn a route off, with everything that leads to it', () => {
    const app = withOverrides({ routes: { main: { enabled: false } } });
    expect(byId(app.routes, 'mail')).toBeUndefined();
    expect(menuIds(app.navigation)).not.toContain('mail');
    expect(app.search).toEqual([]);
    expect(app.contributions.commands).toBeUndefined();
  });

  it('turn a group off, with its children', () => {
    const { navigation } = withOverrides({ navigation: { more: { enabled: false } } });
    expect(menuIds(navigation)).toEqual(['applications', 'crm', 'mail', 'crm/inbox']);
  });

  it('move a widget or turn it off', () => {
    const widgets = (unread) => withOverrides({ contributes: { widgets: { unread } } }).contributions.widgets;
    expect(widgets({ area: 'analytics', size: 6 })).toMatchObject([{ area: 'analytics', size: 6 }]);
    expect(widgets({ enabled: false })).toBeUndefined();
  });

  it("give one of core's groups a title that wins over its translation", () => {
    const [group] = validApp({}, { navigation: { applications: { title: 'Tools' } } }).navigation;
    expect(group).toMatchObject({ type: 'group', title: 'Tools', translate: undefined });
  });
});

describe('a plugin that is off', () => {
  const config = { home: '/apps/mail/inbox?page=2', notFound: '/help', shortcuts: ['mail', 'crm'] };
  const off = { ...config, plugins: { mail: { enabled: false } } };

  it('leaves no trace, and names no file', () => {
    const { app, references, problems } = resolveTestApp({ mail, crm }, off);
    expect(problems).toEqual([]);
    expect(JSON.stringify([app, references])).not.toContain('mail');
  });

  it.each([
    ['disabled', () => validApp({ mail, crm }, off)],
    ['unlisted', () => validApp({ crm }, config)],
  ])('takes along whatever points at it, when %s', (_name, resolve) => {
    const app = resolve();
    expect(menuIds(app.navigation)).toEqual(['applications', 'crm']);
    expect(app.contributions).toEqual({});
    expect(app).toMatchObject({ shortcuts: ['crm'], home: undefined, notFound: undefined });
  });

  it('gets home, not-found and its shortcut back when it is on', () => {
    expect(validApp({ mail, crm }, config)).toMatchObject(config);
  });
});

it('keeps a search entry only under the options that it names', () => {
  const searching = (whenOptions) => ({
    mail: {
      ...mail,
      options: { properties: { shared: { type: 'boolean', default: false } } },
      contributes: { search: { main: { ...mail.contributes.search.main, whenOptions } } },
    },
  });
  const shared = { plugins: { mail: { options: { shared: true } } } };
  expect(validApp(searching({ shared: false })).search).toHaveLength(1);
  expect(validApp(searching({ shared: false }), shared).search).toEqual([]);
  expect(validApp(searching({ shared: true }), shared).search).toHaveLength(1);
  expect(resolveTestApp(searching({ shard: true })).problems).toEqual([
    expect.stringContaining('"shard" is not a known option. Did you mean "shared"?'),
  ]);
});
