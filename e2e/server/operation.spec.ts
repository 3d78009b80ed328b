import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import path from 'node:path';
import { expect } from '@playwright/test';
import { apiClient, signedInClient } from '../support/apiClient';
import { dashloom, dashloomWith, noBuildTools, repository, startDashloom } from '../support/cli';
import { expectStackTrace, faulty } from '../support/faulty';
import { apiTest as test, fewAppsConfig, onFreePort } from '../support/server';

test.use({ served: fewAppsConfig });

test('logs one line a request with no secret, and finishes its work when told to stop', async ({
  startServer,
}) => {
  const server = await startServer(['--demo']);
  const admin = await signedInClient(server.url, 'admin');
  expect(await (await fetch(`${server.url}healthz`)).json()).toEqual({ status: 'ok' });
  await admin.get('search?q=zanzibar');
  const stream = await admin.listen();

  const slow = request(`${server.url}api/vault/secrets`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${admin.token}`, Expect: '100-continue' },
  });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect.poll(() => stream.isOpen).toBe(false);
  slow.end('{"text":"Sent during the shutdown"}');
  expect((await once(slow, 'response'))[0].resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);

  const lines = server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(lines.map((line) => `${line.method} ${line.path} ${line.status}`)).toEqual([
    'POST /api/auth 200',
    'GET /healthz 200',
    'GET /api/search 200',
    'GET /api/core/events 200',
    'POST /api/vault/secrets 200',
  ]);
  expect(server.output()).not.toMatch(new RegExp(`zanzibar|${admin.token}`));
});

test('serves compressed assets for good, and keeps handlers, samples and secrets out of them', async ({
  startServer,
  data,
}) => {
  const env = {
    VITE_KEY: 'hush-9c1e',
    SMTP_URL: 'smtp://app:hush-9c1e@127.0.0.1:1',
    MAIL_FROM: 'app@example.com',
  };
  const { url } = await startServer([], env);
  const script = /src="\/(assets[^"]+)"/.exec(await (await fetch(url)).text())![1];
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await fetch(url + script, { headers: { 'Accept-Encoding': encoding } });
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-encoding': encoding,
      'content-length': expect.any(String),
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  expect((await fetch(`${url}assets/..%2f..%2fapi/api.mjs`)).status).toBe(404);
  expect((await apiClient(url).get('no/such/call')).body.error.code).toBe('notFound');

  expect(dashloomWith({ env }, 'build', '--config', fewAppsConfig, '--out', `${data}/site`).status).toBe(0);
  expect(readdirSync(`${data}/site`)).toEqual(['assets', 'index.html']);
  const shipped = readdirSync(`${data}/site/assets`)
    .map((name) => readFileSync(`${data}/site/assets/${name}`, 'utf8'))
    .join();
  for (const text of ['hush-9c1e', 'Team stand-up', 'signingKey', 'Mirage'])
    expect(shipped.includes(text), text).toBe(false);
});

test('migrates at start, and refuses data of a newer release untouched', async ({
  newProject,
  startServer,
  data,
}) => {
  const project = newProject({
    extends: undefined,
    id: 'dashloom',
    backend: { kind: 'server' },
    plugins: { vault: { from: './vault' } },
  });
  cpSync(path.join(repository, 'e2e/fixtures/vault'), `${project.folder}/vault`, { recursive: true });
  const manifest = JSON.parse(readFileSync(`${project.folder}/vault/plugin.json`, 'utf8'));
  Object.assign(manifest.models.counter, {
    formatVersion: 2,
    migrations: { 2: { rename: { value: 'total' } } },
    schema: { properties: { total: { type: 'integer' } } },
  });
  writeFileSync(`${project.folder}/vault/plugin.json`, JSON.stringify(manifest));

  const older = await startServer(['--demo']);
  const admin = await signedInClient(older.url, 'admin');
  await admin.post('vault/counter');
  await older.stop();
  const newer = await startServer(['--demo', '--config', project.configFile]);
  expect((await apiClient(newer.url, admin.token).get('vault/counter')).body).toEqual({
    id: 'main',
    version: 2,
    total: 1,
  });
  await newer.stop();

  const stored = readFileSync(`${data}/dashloom.db`);
  await expect(startServer()).rejects.toThrow(
    /"vault\/counter" records have format 2, and this release reads up to 1/,
  );
  expect(readFileSync(`${data}/dashloom.db`).equals(stored)).toBe(true);
});

test('the user commands manage the accounts of a running server, and with a finished build neither loads a build tool', async ({
  startServer,
  data,
}) => {
  const built = `${data}/built`;
  expect(dashloom('build', '--config', fewAppsConfig, '--with-server', '--out', built).status).toBe(0);
  expect(dashloomWith({ env: noBuildTools }, 'validate').stderr).toContain('imports the build tool rolldown');
  const user = (...args: string[]) =>
    dashloomWith({ input: 'a long password\n' }, 'user', ...args, '--config', fewAppsConfig, '--data', data);
  const env = { ...noBuildTools, DASHLOOM_BUILT: built };
  expect(user('list')).toMatchObject({ status: 1, stderr: expect.stringContaining('dashloom.db') });
  expect(user('add', 'ada@example.com', '--role', 'admin', '--password-stdin').status).toBe(0);
  const server = await startServer(['--config', 'none.json'], env);
  expect(server.output()).not.toContain('account/setup');
  const ada = await signedInClient(server.url, 'ada@example.com', 'a long password');

  const token = /#(\w+)/.exec(user('add', 'bo@example.com', '--name', 'Bo Lind').stdout)![1];
  const bo = apiClient(
    server.url,
    (await apiClient(server.url).post('auth/link/redeem', { token, password: 'another password' })).body
      .access_token,
  );
  expect(user('disable', 'ada@example.com').stderr).toBe(
    'ada@example.com is the last admin. Make someone else an admin first.\n',
  );
  expect(user('set-role', 'bo@example.com', 'boss').stderr).toContain(
    '"boss" is not one of admin, staff, user, developer',
  );
  user('set-role', 'bo@example.com', 'admin');
  expect((await bo.get('core/accounts')).status).toBe(200);
  user('reset-password', 'ada@example.com', '--password-stdin');
  expect((await ada.get('core/accounts')).status).toBe(401);
  expect(dashloomWith({ env }, 'user', 'list', '--data', data).stdout).toMatch(
    /bo@example.com +admin +active +Bo Lind/,
  );
});

test('says what is wrong with a start, in a line', async ({ startServer, data }) => {
  expect(dashloom('serve', '--data', data).stderr).toMatch(/^--data is for the "server" backend.*\n$/);
  await expect(startServer([], { SMTP_URL: 'mail.example.com' })).rejects.toThrow('SMTP_URL must look like');
  const other = createServer();
  await expect(startServer(['--port', String(await onFreePort(other))])).rejects.toThrow(
    'another program has it',
  );
  other.close();
});

test("a handler's stack trace names its file and line", async ({ data }) => {
  // Not the fixture's server, which must log no error.
  const server = await startDashloom(['serve', '--config', fewAppsConfig, '--port', '0', '--data', data]);
  try {
    expect((await apiClient(server.url).get('faulty/fail')).status).toBe(500);
    await expectStackTrace(server);
  } finally {
    await server.stop();
  }
});

test("`dev` runs the API too, names a failing handler's line, and applies an edit to a handler", async ({
  newProject,
  data,
}) => {
  const project = newProject({
    extends: undefined,
    backend: { kind: 'server' },
    plugins: { vault: { from: './vault' }, faulty: { from: faulty } },
  });
  cpSync(path.join(repository, 'e2e/fixtures/vault'), `${project.folder}/vault`, { recursive: true });
  const dev = await startDashloom([
    'dev',
    '--config',
    project.configFile,
    '--port',
    '0',
    '--data',
    data,
    '--demo',
  ]);
  try {
    const admin = await signedInClient(dev.url, 'admin');
    expect((await admin.post('vault/counter')).body.value).toBe(1);
    expect((await admin.get('faulty/fail')).status).toBe(500);
    await expectStackTrace(dev);
    const handlers = `${project.folder}/vault/handlers.ts`;
    writeFileSync(handlers, readFileSync(handlers, 'utf8').replace('value + 1', 'value + 1000'));
    await expect.poll(async () => (await admin.post('vault/counter')).body.value).toBeGreaterThan(1000);
  } finally {
    await dev.stop();
  }
});
