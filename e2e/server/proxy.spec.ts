import { createServer, request } from 'node:http';
import { submitLogin } from '../support/actions';
import { apiClient, signedInClient } from '../support/apiClient';
import { SMTP_PASSWORD, startMailbox } from '../support/mailbox';
import { apiTest, fewAppsConfig, onFreePort, portOf, test } from '../support/server';
import { expect } from '../support/test';
import { todoLink } from '../support/todos';

apiTest.use({ served: fewAppsConfig });

const guess = (url: string, headers: object) =>
  apiClient(url).post('auth', { email: 'admin', password: 'wrong' }, headers);

test('behind a proxy, everything stays under publicPath, links use publicUrl, and limits follow the visitor', async ({
  newProject,
  page,
  startServer,
}) => {
  let target = '';
  // It passes on /admin/ alone. A test names the visitor's address in X-Visitor, since all of them are loopback.
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url!.startsWith('/admin/')) return void outgoing.writeHead(404).end();
    const hops = [incoming.headers['x-forwarded-for'], incoming.headers['x-visitor'] ?? '192.0.2.1'];
    const headers = {
      ...incoming.headers,
      host: 'inner.example',
      'x-forwarded-for': hops.filter(Boolean).join(', '),
    };
    const onward = request(
      { host: '127.0.0.1', port: target, path: incoming.url, method: incoming.method, headers },
      (reply) => reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  const origin = `http://127.0.0.1:${await onFreePort(proxy)}`;
  const url = `${origin}/admin/`;
  const mailbox = await startMailbox();
  const project = newProject({
    extends: undefined,
    publicPath: '/admin/',
    plugins: { todo: {} },
    backend: { kind: 'server', publicUrl: origin, trustProxy: true, limits: { signInAttempts: 1 } },
  });
  const server = await startServer(['--demo', '--config', project.configFile], mailbox.env);
  target = portOf(server);

  await page.goto(`${url}apps/todo/all`);
  await submitLogin(page, 'admin');
  await expect(page.getByRole('row').nth(1)).toBeVisible();
  const admin = await signedInClient(url, 'admin');
  const stream = await admin.listen();
  await admin.post('todo-app/new-todo', { title: 'Through the proxy' });
  await expect.poll(() => stream.text).toContain('todo/todo');
  await expect(todoLink(page, 'Through the proxy')).toBeVisible();
  expect((await fetch(`${url}healthz`)).status).toBe(200);

  await admin.post('core/accounts/invite', { email: 'bo@example.com', displayName: 'Bo', role: ['user'] });
  const { link } = await mailbox.next();
  expect(link).toContain(`${url}account/invitation#`);
  await page.goto(link);
  await expect(page.getByText('bo@example.com')).toBeVisible();
  expect(server.output()).not.toMatch(new RegExp(`${SMTP_PASSWORD}|${link.split('#')[1]}`));

  const statuses: number[] = [];
  for (const headers of [
    {},
    { 'X-Forwarded-For': '198.51.100.7' },
    { 'X-Visitor': '2001:db8::1' },
    { 'X-Visitor': '2001:db8:0:0:5::2' },
  ])
    statuses.push((await guess(url, headers)).status);
  expect(statuses).toEqual([200, 429, 200, 429]);

  await page.close();
  proxy.close().closeAllConnections();
  await mailbox.close();
});

apiTest('without trustProxy, a forwarded address counts for nothing', async ({ startServer }) => {
  const { url } = await startServer(['--demo']);
  const replies = await Promise.all(
    Array.from({ length: 11 }, (_none, index) => guess(url, { 'X-Forwarded-For': `192.0.2.${index}` })),
  );
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
});
