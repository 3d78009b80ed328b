import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { mainMenu, submitLogin } from '../support/actions';
import { apiClient, signedInClient } from '../support/apiClient';
import { dashloom } from '../support/cli';
import { apiTest as test, fewAppsConfig, serverConfig, test as browserTest } from '../support/server';

/** Every call that needs no token. A plugin that opens another must add it here, in plain sight. */
const open = [
  'POST auth',
  'GET auth/options',
  'POST auth/register',
  'POST auth/forgot-password',
  'POST auth/link',
  'POST auth/link/redeem',
  'POST coming-soon/subscribe',
  'POST auth-firebase/exchange',
  'POST auth-auth0/exchange',
];

test('every declared endpoint refuses a missing token, a false one and a wrong role', async ({
  startServer,
}) => {
  const { url } = await startServer(['--demo']);
  const admin = await signedInClient(url, 'admin');
  await admin.post('core/accounts/update', { id: 'staff', role: ['developer'] });
  const developer = await signedInClient(url, 'staff');
  const { paths } = JSON.parse(dashloom('openapi', '--config', serverConfig).stdout);
  const calls = Object.entries<object>(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path: path.replace('/api/', ''),
      roles: operation['x-roles'],
    })),
  );
  expect(calls.length).toBeGreaterThan(45);

  const forbidden: string[] = [];
  for (const { method, path, roles = [] } of calls) {
    const name = `${method} ${path}`;
    const statusFor = async (client) => (await client.send(path.replace(/\{\w+\}/g, 'x'), { method })).status;
    expect((await statusFor(apiClient(url))) === 401, name).toBe(!open.includes(name));
    expect(await statusFor(apiClient(url, `${admin.token}x`)), name).toBe(401);
    if (roles.every((allowed) => allowed.includes('*') || allowed.includes('developer'))) continue;
    expect(await statusFor(developer), name).toBe(403);
    forbidden.push(name);
  }
  expect(forbidden).toEqual(
    expect.arrayContaining([
      'GET core/accounts',
      'POST core/accounts/update',
      'POST e-commerce-app/order/status',
      'GET e-commerce-app/orders.csv',
      'GET invoices/get-invoice',
      'GET analytics-dashboard-app/widgets',
      'GET project-dashboard-app/widgets',
    ]),
  );
});

browserTest(
  'a plain user has a home, and sees and hears nothing of the money',
  async ({ page, startServer }) => {
    const { url } = await startServer(['--demo']);
    const admin = await signedInClient(url, 'admin');
    await admin.post('core/accounts/update', { id: 'staff', role: ['user'] });
    const heard = await (await signedInClient(url, 'staff')).listen();
    const { body: invoice } = await admin.get('invoices/get-invoice');
    expect((await admin.post('invoices/add', { ...invoice, id: undefined })).status).toBe(200);
    expect((await admin.post('e-commerce-app/product/save', { name: 'Kettle' })).status).toBe(200);
    await admin.post('profile/add-post', { message: 'Hello' });
    await expect.poll(() => heard.text).toContain('pages/post');
    expect(heard.text).not.toMatch(/invoice|ecommerce/);

    // A refused call would show in the console, which fails the test.
    await page.goto(url);
    await submitLogin(page, 'staff');
    await expect(page.getByRole('main').getByRole('heading')).toContainText([
      'My day',
      'My cards',
      'Unread mail',
    ]);
    await expect(page.getByRole('region', { name: /deals/i })).toHaveCount(0);
    await mainMenu(page).getByRole('link', { name: 'Analytics' }).click();
    await expect(page.getByRole('region', { name: 'Conversions' }).getByRole('img')).toBeVisible();
    await expect(page.getByRole('region', { name: /sales/i })).toHaveCount(0);
    await expect(mainMenu(page).getByText(/commerce/i)).toHaveCount(0);

    await admin.post('project-dashboard-app/projects', { id: 'bare', name: 'Bare' });
    await page.goto(`${url}apps/dashboards/project/bare?tab=budget`);
    await expect(page.getByText('They appear here once an administrator sends them.')).toHaveCount(8);
    await expect(page.getByRole('main').getByRole('tab')).toHaveText([/Home/, /Team/]);
    await expect(page.getByRole('region', { name: /revenue|best/i })).toHaveCount(0);
  },
);

test.describe(() => {
  test.use({ served: fewAppsConfig });

  test("another user's private record is in no reply, list, search, file or event", async ({
    startServer,
  }) => {
    const { url } = await startServer(['--demo']);
    const [staff, admin] = [await signedInClient(url, 'staff'), await signedInClient(url, 'admin')];
    const [ofStaff, ofAdmin] = [await staff.listen(), await admin.listen()];
    const file = (await staff.upload('payslip')).body.id;
    const { id } = (await staff.post('vault/secrets', { text: 'zanzibar', file })).body;
    const todo = (await staff.post('todo-app/new-todo', { title: 'zanzibar' })).body;

    const paths = [`vault/secrets/${id}`, `vault/files/${file}`, `todo-app/todo?todoId=${todo.id}`];
    for (const path of paths)
      expect([(await staff.send(path)).status, (await admin.send(path)).status], path).toEqual([200, 404]);
    for (const path of ['vault/secrets', 'todo-app/todos?q=zanzibar', 'search?q=zanzibar']) {
      expect((await staff.get(path)).body, path).not.toEqual([]);
      expect((await admin.get(path)).body, path).toEqual([]);
    }
    expect((await admin.post('todo-app/update-todo', { ...todo, title: 'Mine' })).status).toBe(404);
    expect((await admin.post('vault/secrets', { text: 'Borrowed', file })).status).toBe(400);

    // Events come in order, so once the shared write is in, any leak would be too.
    await admin.post('auth/user/update', { user: { data: { displayName: 'Renamed' } } });
    await staff.post('vault/counter');
    for (const stream of [ofStaff, ofAdmin]) await expect.poll(() => stream.text).toContain('vault/counter');
    expect(ofStaff.text).toContain('vault/secret');
    // Of core's, they hear only of their own sign-in.
    expect(ofStaff.text).not.toMatch(/core\/(?!\$sessionList)/);
    expect(ofAdmin.text).not.toMatch(/secret|todo|blobs/);

    await admin.post('core/accounts/update', { id: 'staff', disabled: true });
    await expect.poll(() => ofStaff.isOpen).toBe(false);
    expect((await staff.send('core/events')).status).toBe(401);
  });

  test('a body that is too large, too deep or not valid is refused by name, and no upload can run', async ({
    startServer,
  }) => {
    const { url } = await startServer(['--demo']);
    const admin = await signedInClient(url, 'admin');
    const post = async (body, more = {}) => {
      const response = await admin.send('vault/secrets', { method: 'POST', body, ...more });
      return `${response.status} ${(await response.json()).error.message}`;
    };
    const large = JSON.stringify({ text: 'x'.repeat(2 ** 20) });
    expect(await post(large)).toBe('413 The request body is larger than the limit of 1 MB.');
    expect(await post(new Blob([large]).stream(), { duplex: 'half' })).toMatch(/^413/);
    expect(await post('['.repeat(100_000))).toBe('400 The request body is nested more than 64 levels deep.');
    expect(await post('{"text":5}')).toBe('400 text must be string.');
    expect(await post('{"text":')).toMatch(/^400 The request body is not valid JSON/);
    expect((await admin.upload(new Uint8Array(25 * 2 ** 20))).body.size).toBe(25 * 2 ** 20);

    // The refusal comes on the headers alone, before any of the file is sent.
    const upload = request(`${url}api/vault/files`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${admin.token}`, 'Content-Length': 25 * 2 ** 20 + 1 },
    });
    upload.flushHeaders();
    expect((await once(upload, 'response'))[0].statusCode).toBe(413);
    upload.on('error', () => undefined).destroy();

    // The page allows only its own scripts.
    const policy = (await fetch(`${url}login`)).headers.get('Content-Security-Policy')!;
    expect(/script-src ([^;]*)/.exec(policy)![1]).toMatch(/^'self' 'sha256-[^' ]+'$/);

    const script = readFileSync(serverConfig);
    for (const [type, served] of [
      ['text/html', 'application/octet-stream'],
      ['text/javascript', 'application/octet-stream'],
      ['image/png, text/html', 'application/octet-stream'],
      ['image/svg+xml', 'image/svg+xml'],
    ]) {
      const { headers } = await admin.send(`vault/files/${(await admin.upload(script, type)).body.id}`);
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-type': served,
        'content-disposition': expect.stringMatching(/^attachment/),
        'content-security-policy': "sandbox; default-src 'none'",
        'x-content-type-options': 'nosniff',
      });
    }
  });
});
