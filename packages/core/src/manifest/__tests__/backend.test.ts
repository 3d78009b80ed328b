import { describe, expect, it } from 'vitest';
import { isPermitted } from '../permission';
import { get, menuItem, page, problemsOf, validApp } from './resolveTestApp';

const crm = {
  routes: { main: page(''), open: page('open', { auth: 'guest' }) },
  navigation: { main: menuItem('main'), open: menuItem('open') },
  endpoints: { main: get(''), open: get('open', { auth: 'guest' }) },
  contributes: { widgets: { main: { component: './Widget.tsx', area: 'project' } } },
};

describe('what says nothing of auth', () => {
  it.each([
    [{ kind: 'mock' }, true],
    [{ kind: 'server' }, false],
    [{ kind: 'remote', url: 'https://api.example.com/' }, false],
  ])('on %j is open to guests: %s', (backend, isOpen) => {
    const { routes, navigation, plugins, contributions } = validApp({ crm }, { backend });
    const { main, open } = plugins.crm.endpoints;
    const find = (id) => [routes, navigation].map((entries) => entries.find((entry) => entry.id === id));
    for (const { permission } of [...find('crm'), main, contributions.widgets[0]])
      expect([isPermitted(permission, []), isPermitted(permission, ['accountant'])]).toEqual([isOpen, true]);
    for (const { permission } of [...find('crm/open'), open]) expect(isPermitted(permission, [])).toBe(true);
  });
});

it.each([
  [{ kind: 'remote' }, 'backend.url is missing. A "remote" backend needs the address of your API.'],
  [{ kind: 'remote', url: 'https://me:secret@api.example.com' }, 'no user name, password or query'],
  [
    { kind: 'server', signUp: { roles: ['admin'] } },
    'backend.signUp.roles[0] would make every visitor an admin.',
  ],
  [{ kind: 'server', backups: { cron: 'nightly' } }, 'backend.backups.cron is not a valid cron pattern'],
  [{ kind: 'server', backups: { keep: 3 } }, 'backend.backups.cron is missing'],
  [{ kind: 'server', backups: { cron: '0 3 * * *', keep: 0 } }, 'backend.backups.keep'],
  [{ kind: 'server', signUp: { roles: ['usr'] } }, 'Did you mean "user"?'],
  [
    { kind: 'server', publicUrl: 'https://example.com/admin' },
    'has the path "/admin/", and publicPath is "/".',
  ],
])('refuses the backend %j', (backend, message) => {
  expect(problemsOf({}, { backend })).toEqual([expect.stringContaining(message)]);
});

it.each([
  'https://example.com',
  'https://example.com/',
  'https://example.com/admin',
  'https://example.com/admin/',
])('joins the publicUrl %s with publicPath once', (publicUrl) => {
  const { backend } = validApp({}, { publicPath: '/admin/', backend: { kind: 'server', publicUrl } });
  expect(backend).toMatchObject({ publicUrl: 'https://example.com/admin/', url: '/admin' });
});
