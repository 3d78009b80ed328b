import { describe, expect, it } from 'vitest';
import { get, menuItem, model, page, problemsOf } from './resolveTestApp';

const MANIFEST = 'plugins/crm/plugin.json';
const ENDPOINTS = 'plugins/crm/endpoints.json';

describe('a wrong config or manifest', () => {
  it('has every problem reported at once, each with its file, path and mend', () => {
    const problems = problemsOf(
      {
        todo: { routes: { main: page('') } },
        mail: { routes: { main: page('') } },
        crm: {
          auth: 'staf',
          routes: { list: { path: '', componnet: './List.tsx' } },
          navigation: { main: menuItem('list', { parent: 'aplications' }) },
        },
      },
      { hom: '/', plugins: { mail: { basePath: '/apps/todo' } } },
    );
    expect(problems.toSorted()).toEqual([
      'config/app.json: hom is not a known key. Did you mean "home"?',
      'config/app.json: plugins.mail.basePath "/apps/todo" is already used by the plugin "todo". Choose another path.',
      `${MANIFEST}: auth "staf" is not a known role group. Did you mean "staff"?`,
      `${MANIFEST}: navigation.main.parent "aplications" is not a known group or collapse. Did you mean "applications"?`,
      `${MANIFEST}: routes.list.componnet is not a known key. Did you mean "component"?`,
    ]);
  });

  it.each([
    ['a key like no other', { brand: { zzzzzz: 1 } }, 'brand.zzzzzz is not a known key. Choose from: title,'],
    [
      'text for a flag',
      { quickPanel: { enabled: 'no' } },
      'quickPanel.enabled must be true or false, not "no".',
    ],
    ['a later apiVersion', { apiVersion: 2 }, 'apiVersion 2 is for a newer Dashloom.'],
    ['a path without slashes', { publicPath: 'admin' }, 'publicPath "admin" must start and end with "/"'],
    [
      'a language by name',
      { languages: ['en', 'Turkish'] },
      'languages[1] "Turkish" must be a language code',
    ],
    ['a repeated language', { languages: ['en', 'en'] }, 'languages[1] "en" is listed twice. Remove one.'],
    [
      'an unknown theme',
      { settings: { theme: { main: 'sunst' } } },
      'settings.theme.main "sunst" is not a known theme. Did you mean "sunset"?',
    ],
    [
      'an unlisted language',
      { settings: { language: 'tr' } },
      'settings.language "tr" is not a known language',
    ],
    ['a plugin named core', { plugins: { core: {} } }, "plugins.core has the id of Dashloom's own part."],
    [
      'an unknown role group',
      { plugins: { crm: { auth: 'Admin' } } },
      'plugins.crm.auth "Admin" is not a known role group. Did you mean "admin"?',
    ],
    [
      'an override of no route',
      { plugins: { crm: { overrides: { routes: { lst: {} } } } } },
      'plugins.crm.overrides.routes.lst "lst" is not a known route. Did you mean "list"?',
    ],
    [
      'an unknown option',
      { plugins: { crm: { options: { pagesize: 1 } } } },
      'plugins.crm.options.pagesize is not a known key. Did you mean "pageSize"?',
    ],
    [
      'a wrong option',
      { plugins: { crm: { options: { pageSize: '9' } } } },
      'plugins.crm.options.pageSize must be a whole number, not "9".',
    ],
    [
      'a menu id that a plugin has',
      { navigation: { crm: { title: 'A', url: '/a' } } },
      'which config/app.json already uses. Rename one of them.',
    ],
    [
      'another id than the manifest',
      { plugins: { sales: {} } },
      'plugins.sales loads the plugin "crm" from plugins/sales/plugin.json.',
    ],
  ])('is told of %s in app.json', (_name, config, problem) => {
    const crm = {
      routes: { list: page('') },
      navigation: { main: menuItem('list') },
      options: { properties: { pageSize: { type: 'integer' } } },
    };
    const manifests = { crm, ...(config.plugins?.sales && { sales: { id: 'crm' } }) };
    expect(problemsOf(manifests, config)).toEqual([expect.stringContaining(problem)]);
  });

  it.each([
    ['a route with no path', { routes: { a: { component: './A.tsx' } } }, 'routes.a.path is missing.'],
    [
      'a route with no page',
      { routes: { a: { path: '' } } },
      'routes.a needs either "component" or "redirect".',
    ],
    [
      'a redirect to itself',
      { routes: { a: { path: 'a', redirect: 'a' } } },
      'routes.a.redirect leads to the route itself.',
    ],
    [
      'routes that differ in parameter names',
      { routes: { a: page(':x'), b: page(':y') } },
      'routes.b.path "/apps/crm/:y" is already used by the route "crm/a".',
    ],
    [
      'routes that meet through an optional part',
      { routes: { a: page('a'), b: page('A/:id?') } },
      'routes.b.path "/apps/crm/A/:id?" is already used by the route "crm/a".',
    ],
    [
      "one of core's addresses",
      { routes: { a: page('/login') } },
      'routes.a.path "/login" is already used by the route "login".',
    ],
    [
      'a parameter given twice',
      { routes: { a: page(':id/:id') } },
      'routes.a.path has the parameter ":id" twice.',
    ],
    [
      'a parameter with a hyphen',
      { routes: { a: page(':deal-id') } },
      'routes.a.path has the parameter ":deal-id", whose name',
    ],
    ['a menu item with no title', { navigation: { a: { url: '/a' } } }, 'navigation.a has no title.'],
    ['a menu item with no address', { navigation: { a: { title: 'A' } } }, 'navigation.a leads nowhere.'],
    [
      'an unknown route',
      { routes: { list: page('') }, navigation: { a: menuItem('lists') } },
      'navigation.a.route "lists" is not a known route. Did you mean "list"?',
    ],
    [
      'a missing parameter',
      { routes: { a: page(':id') }, navigation: { a: menuItem('a') } },
      'navigation.a.params.id is missing.',
    ],
    [
      'a group inside itself',
      { navigation: { a: { type: 'group', title: 'A', parent: 'a' } } },
      'navigation.a.parent puts the entry inside itself.',
    ],
    [
      'an unknown badge endpoint',
      {
        endpoints: { count: get('n') },
        navigation: { a: { title: 'A', url: '/', badge: { endpoint: 'cont' } } },
      },
      'navigation.a.badge.endpoint "cont" is not a known GET endpoint. Did you mean "count"?',
    ],
    [
      'an unknown slot',
      { contributes: { widget: {} } },
      'contributes.widget is not a known key. Did you mean "widgets"?',
    ],
    [
      'a command that does nothing',
      { contributes: { commands: { a: { title: 'A' } } } },
      'contributes.commands.a needs either "route" or "module".',
    ],
    [
      'members without their field',
      { models: { a: model({ scope: 'members' }) } },
      'models.a.members is missing.',
    ],
    [
      'an unknown parent model',
      { models: { a: model({ scope: 'parent', parent: { model: 'b', field: 'name' } }) } },
      'models.a.parent.model "b" is not a known model.',
    ],
    [
      'a model beneath itself',
      { models: { a: model({ scope: 'parent', parent: { model: 'a', field: 'name' } }) } },
      'models.a.parent.model makes the model its own ancestor.',
    ],
    [
      'delivery to a shared model',
      { models: { a: model({ scope: 'shared', deliver: true }) } },
      'models.a.deliver only applies to the scope "user".',
    ],
    [
      'an unknown search field',
      { models: { a: model({ search: ['nam'] }) } },
      'models.a.search[0] "nam" is not a known field. Did you mean "name"?',
    ],
    [
      'a gap in migrations',
      { models: { a: model({ formatVersion: 3, migrations: { 3: {} } }) } },
      'models.a.migrations.2 is missing.',
    ],
    [
      'a migration beyond the format',
      { models: { a: model({ migrations: { 2: {} } }) } },
      'models.a.migrations.2 would never run.',
    ],
    [
      'a misspelt schema keyword',
      { models: { a: model({ schema: { propertes: {} } }) } },
      'models.a.schema is not a valid JSON schema: unknown keyword: "propertes"',
    ],
    [
      'a type in place of a schema',
      { models: { a: model({ schema: { properties: { name: 'string' } } }) } },
      'models.a.schema.properties.name must be an object or true or false, not "string".',
    ],
    [
      'a required field outside a list',
      { models: { a: model({ schema: { required: 'name' } }) } },
      'models.a.schema.required must be a list, not "name".',
    ],
    [
      'a misspelt type',
      { models: { a: model({ schema: { properties: { a: { type: 'text' } } } }) } },
      'models.a.schema.properties.a.type cannot be "text". Use "array" or',
    ],
    [
      'members in a nested field',
      { models: { a: model({ scope: 'members', members: 'name.ids' }) } },
      'models.a.members "name.ids" is not a known field.',
    ],
  ])('is told of %s in plugin.json', (_name, crm, problem) => {
    expect(problemsOf({ crm }, { home: '/' })).toEqual([expect.stringContaining(`${MANIFEST}: ${problem}`)]);
  });

  it.each([
    [
      'two calls at one address',
      { a: get(':x'), b: get(':y') },
      'endpoints.b.path GET "/api/crm/:y" is already used by the endpoint "crm/a".',
    ],
    [
      'calls that meet through an optional part',
      { a: get('a'), b: get('a/:id?') },
      'endpoints.b.path GET "/api/crm/a/:id?" is already used by the endpoint "crm/a".',
    ],
    ['a parameter given twice', { a: get(':id/:id') }, 'endpoints.a.path has the parameter ":id" twice.'],
    ['a body on GET', { a: get('a', { body: {} }) }, 'endpoints.a.body cannot be sent with GET.'],
    [
      'an unknown model',
      { a: get('a', { reply: { $ref: 'dael' } }) },
      'endpoints.a.reply refers to "dael", which is not a known model or schema. Did you mean "deal"?',
    ],
  ])('is told of %s in endpoints.json', (_name, endpoints, problem) => {
    expect(problemsOf({ crm: { models: { deal: model() }, endpoints } })).toEqual([
      expect.stringContaining(`${ENDPOINTS}: ${problem}`),
    ]);
  });

  it('is told of a call that another plugin has, but not of the same address with another method', () => {
    const todo = { endpoints: { list: get('/api/all') } };
    const crm = { endpoints: { add: { method: 'POST', path: '/api/all' }, list: get('/api/all') } };
    expect(problemsOf({ todo, crm })).toEqual([
      `${ENDPOINTS}: endpoints.list.path GET "/api/all" is already used by the endpoint "todo/list". Choose another path.`,
    ]);
  });

  it('is told of a slot that its plugin does not declare', () => {
    const crm = { contributes: { 'mail/recipient': { a: {} } } };
    expect(problemsOf({ mail: { slots: { recipients: {} } }, crm })).toEqual([
      expect.stringContaining('"mail/recipient" is not a known slot. Did you mean "mail/recipients"?'),
    ]);
  });

  it('is told of a search filter on an unknown field, which would fail every search', () => {
    const entry = { model: 'deal', title: 'name', route: 'list', where: { $or: [{ nme: 'a' }] } };
    const crm = {
      routes: { list: page('') },
      models: { deal: model({ search: ['name'] }) },
      contributes: { search: { deals: entry } },
    };
    expect(problemsOf({ crm })).toEqual([
      `${MANIFEST}: contributes.search.deals.where.$or[0].nme "nme" is not a known field. Did you mean "name"?`,
    ]);
  });

  it('is told of an option whose default breaks its own schema', () => {
    const options = { properties: { pageSize: { type: 'integer', default: '25' } } };
    expect(problemsOf({ crm: { options } })).toEqual([
      `${MANIFEST}: options.properties.pageSize.default must be a whole number, not "25".`,
    ]);
  });

  it('does not hear the echoes of a broken route', () => {
    const crm = { routes: { list: { component: './A.tsx' } }, navigation: { main: menuItem('list') } };
    expect(problemsOf({ crm })).toEqual([expect.stringContaining('routes.list.path is missing.')]);
  });
});
