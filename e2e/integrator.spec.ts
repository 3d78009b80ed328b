import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { mainMenu, moveTo, signIn, submitLogin, userMenu } from './support/actions';
import { dashloom, makeProject, repository, startDashloom } from './support/cli';
import { expectStackTrace, faulty } from './support/faulty';
import { expect, test as base } from './support/test';
import { todoLink } from './support/todos';

const test = base.extend<{
  project: ReturnType<typeof makeProject> & {
    write: (files: object) => void;
    start: (command?: string) => ReturnType<typeof startDashloom>;
  };
}>({
  project: async ({ context }, use) => {
    const project = makeProject();
    const servers: Awaited<ReturnType<typeof startDashloom>>[] = [];
    await use({
      ...project,
      write(files) {
        for (const [name, content] of Object.entries(files)) {
          mkdirSync(path.dirname(path.join(project.folder, name)), { recursive: true });
          writeFileSync(
            path.join(project.folder, name),
            typeof content === 'string' ? content : JSON.stringify(content),
          );
        }
      },
      async start(command = 'serve') {
        servers.push(await startDashloom([command, '--config', project.configFile, '--port', '0']));
        return servers.at(-1)!;
      },
    });
    // A page that is still loading would complain of the server's going.
    for (const page of context.pages()) await page.close();
    for (const server of servers) await server.stop();
    project.remove();
  },
});

const ssoPlugin = {
  'sso/plugin.json': {
    apiVersion: 1,
    id: 'sso',
    contributes: { authProviders: { main: { title: 'Company', module: './provider.js' } } },
  },
  'sso/provider.js': `import { AuthRefusal } from '@dashloom/core/machines';
      export default () => ({ restore: async () => location.search === '?stall' ? new Promise(() => { window.isAsked = true; }) : undefined, signIn: async () => { throw new AuthRefusal({ username: 'Not an employee' }); } });`,
};

const helloPlugin = {
  'hello/plugin.json': {
    apiVersion: 1,
    id: 'hello',
    routes: { main: { path: '', component: './Page.tsx' } },
    navigation: { main: { title: 'Hello', route: 'main' } },
  },
  'hello/Page.tsx': `import { PageLayout } from '@dashloom/core';\nimport { Button } from '@mui/material';\nexport default function Page() { return <PageLayout title="Hello there"><Button href="/">Home</Button></PageLayout>; }`,
};

test('plugins in a folder outside the repository load by `from`: a page, which is then home, and a provider', async ({
  project,
  page,
}) => {
  project.write({
    ...helloPlugin,
    ...ssoPlugin,
    'app.json': {
      apiVersion: 1,
      home: '/apps/gone',
      quickPanel: { enabled: false },
      plugins: { hello: { enabled: true, from: './hello' }, sso: { enabled: true, from: './sso' } },
    },
  });
  const { url } = await project.start();
  await page.goto(url);
  await expect(page.getByRole('heading', { name: 'Hello there' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Quick panel' })).toHaveCount(0);
  await page.goto(`${url}nowhere`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();

  await test.step('the provider gets a tab, and the splash screen waits for it only so long', async () => {
    await page.clock.install();
    await page.goto(`${url}login?stall`);
    // A predicate that Playwright polls in the page is evaluated from a string, which the page's policy forbids.
    await expect.poll(() => page.evaluate('window.isAsked')).toBe(true);
    await expect(page.locator('#splash')).toBeVisible();
    await page.clock.fastForward(10_000);
    await expect(page.getByRole('alert')).toHaveText('Company did not answer in time.');
    await expect(page.getByRole('tab')).toHaveText(['JWT', 'Company']);
    await page.getByRole('tab', { name: 'Company' }).click();
    await submitLogin(page, 'someone');
    await expect(page.getByLabel('Username or email')).toHaveAccessibleDescription('Not an employee');
  });
});

test.describe(() => {
  test.use({ expectedErrors: /On line seven/ });

  test("`dev` applies an edit to the config or to a plugin at once, and names a failing handler's line", async ({
    project,
    page,
  }) => {
    project.write(helloPlugin);
    const plugins = { hello: { enabled: true, from: './hello' }, faulty: { from: faulty } };
    project.setConfig({ plugins });
    const loads: unknown[] = [];
    page.on('load', (loaded) => loads.push(loaded));
    const dev = await project.start('dev');
    await page.goto(`${dev.url}apps/todo/all`);
    await expect(todoLink(page, 'Write the release notes')).toBeVisible({ timeout: 60_000 });
    await mainMenu(page).getByRole('link', { name: 'Hello' }).click();
    await expect(page.getByRole('heading', { name: 'Hello there' })).toBeVisible();
    project.write({ 'hello/Page.tsx': helloPlugin['hello/Page.tsx'].replace('there', 'again') });
    await expect(page.getByRole('heading', { name: 'Hello again' })).toBeVisible();
    // A dependency that the scanner missed would have reloaded the page.
    expect(loads).toHaveLength(1);
    project.setConfig({
      brand: { title: 'Renamed' },
      plugins: { ...plugins, todo: { enabled: false } },
    });
    await expect(page).toHaveTitle('Renamed');
    await expect(mainMenu(page)).not.toContainText('To-Do');
    await moveTo(page, '/apps/faulty');
    await expectStackTrace(dev);
  });
});

test('`serve` moves on from a busy port, and says how to get in', async () => {
  const busy = createServer();
  await new Promise<void>((listening) => busy.listen(0, '127.0.0.1', listening));
  const { port } = busy.address() as AddressInfo;
  const server = await startDashloom(['serve', '--port', String(port)]).finally(() => busy.close());
  const policy = await fetch(server.url)
    .then(({ headers }) => headers.get('Content-Security-Policy'))
    .finally(() => server.stop());
  expect(server.output()).toMatch(new RegExp(`Port ${port} is busy[^]*admin / admin[^]*npm run dev`));
  expect(policy).toContain("script-src 'self' 'sha256-");
});

test('a wrong config fails every command with each problem, and no stack trace', async ({ project }) => {
  project.setConfig({ hom: '/', plugins: { todo: { auth: 'admins' } } });
  for (const command of ['validate', 'build', 'serve', 'dev']) {
    const { status, stderr } = dashloom(command, '--config', project.configFile);
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^2 problems:\n.*app\.json: hom .*"home".*\n.*app\.json: plugins\.todo\.auth .*"admin".*\n$/,
    );
  }
});

test.describe(() => {
  test.use({ config: { extends: path.join(repository, 'e2e/fixtures/acme/app.json') } });

  test('app.json alone adds a brand, a theme and German', async ({ page }) => {
    await page.clock.install({ time: '2027-03-01T12:00:00Z' });
    for (const address of ['login', 'pages/errors/error-404', '', 'apps/todo/all']) {
      await page.goto(address);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      expect(await page.content()).not.toMatch(/dashloom/i);
    }
    const contentOf = (address: string | null) =>
      page.evaluate(async (href) => (await fetch(href!)).text(), address);
    expect(await contentOf(await page.locator('link[rel=icon]').getAttribute('href'))).toContain('Acme icon');
    expect(await contentOf(await page.getByRole('banner').locator('img').getAttribute('src'))).toContain(
      'Acme logo',
    );
    await expect(page.getByRole('contentinfo')).toHaveText('© Acme GmbHShop');
    await expect(page.getByRole('link', { name: 'New to-do' })).toHaveCSS(
      'background-color',
      'rgb(170, 0, 17)',
    );

    await page.getByRole('button', { name: 'Language' }).click();
    await page.getByRole('menuitemradio', { name: 'Deutsch' }).click();
    await expect(page).toHaveTitle('Aufgaben · Acme');
    await expect(page.getByRole('button', { name: 'Suchen' })).toBeVisible();
    await expect(page.getByRole('main')).toContainText('Montag, 1. März');
    await expect(page.getByRole('link', { name: 'New to-do' })).toBeVisible();
  });

  test('under a public path, links, redirects and files all stay beneath it', async ({ page, baseURL }) => {
    const outside: string[] = [];
    page.on('request', (request) => request.url().startsWith(baseURL!) || outside.push(request.url()));
    await page.goto('auth/admin-role-example');
    await expect(page).toHaveURL(/\/admin\/login$/);
    await page.goto('callback?error=access_denied');
    await page.getByRole('link', { name: 'Back to sign-in' }).click();
    await expect(page).toHaveURL(/\/admin\/login$/);
    await signIn(page);
    await page.goto('apps/todo');
    await todoLink(page, 'Write the release notes').click();
    await page.reload();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    expect(await page.locator('a[href^="/"]:not([href^="/admin"])').count()).toBe(0);
    await page.goto('logout');
    await expect(userMenu(page)).toHaveAccessibleName('User menu: Guest');
    await expect(page).toHaveURL(/\/admin\/apps\/dashboards\/analytics$/);
    expect(outside).toEqual([]);
  });
});
