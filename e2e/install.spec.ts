import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible, mainMenu, message, submitLogin } from './support/actions';
import { repository } from './support/cli';
import { test } from './support/server';
import { openTerminal } from './support/terminal';
import { expect } from './support/test';

test.describe.configure({ timeout: 600_000 });

/** Adds an item in a scaffolded plugin, and finds it after a reload. */
async function useScaffold(page: Page, title: string, fields: Record<string, string> = {}) {
  await mainMenu(page).getByRole('link', { name: title }).click({ timeout: 60_000 });
  await page.getByRole('link', { name: 'New item' }).click();
  for (const [name, value] of Object.entries({ Name: 'Işık Ltd', ...fields }))
    await page.getByRole('dialog').getByLabel(name).fill(value);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('link', { name: 'Işık Ltd' })).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Işık Ltd' }).click();
  for (const [name, value] of Object.entries(fields))
    await expect(page.getByRole('dialog').getByLabel(name)).toHaveValue(value);
}

function expectNothingOfOursFromARegistry({ path: inProject, registryRequests }) {
  const { packages } = JSON.parse(readFileSync(inProject('package-lock.json'), 'utf8'));
  const ours = Object.entries<{ resolved: string }>(packages).filter(([name]) =>
    /node_modules\/(dashloom|@dashloom\/\w+)$/.test(name),
  );
  expect(
    ours.map(([, { resolved }]) => /^(file:|git\+file:|node_modules\/dashloom\/)/.test(resolved)),
  ).toEqual([true, true, true, true]);
  expect(registryRequests).toEqual([]);
}

test('the tutorial works as it is written', async ({ page, data }) => {
  const terminal = await openTerminal(data);
  const visits: Record<string, (url: string, output: string) => Promise<void>> = {
    async 'npm start'(url) {
      await page.goto(url);
      await expect(page.getByRole('heading', { name: 'Yearly sales' })).toBeVisible();
      await useScaffold(page, 'Customers');
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Delete' }).click();
      await message(page, 'Item deleted').getByRole('button', { name: 'Undo' }).click();
      await expect(page.getByRole('link', { name: 'Işık Ltd' })).toBeVisible();
    },
    async 'npm run dev'(url) {
      await page.goto(`${url}apps/crm/new`);
      await expect(page.getByLabel('Phone')).toBeVisible({ timeout: 60_000 });
    },
    async 'npm run server'(_url, output) {
      await page.goto(/\S+account\/setup#\w+/.exec(output)![0]);
      const values = {
        'Display name': 'Ada',
        Email: 'ada@example.com',
        Password: 'a long password',
        'Confirm password': 'a long password',
      };
      for (const [label, value] of Object.entries(values))
        await page.getByLabel(label, { exact: true }).fill(value);
      await page.getByRole('button', { name: 'Create the account' }).click();
      await mainMenu(page).getByRole('link', { name: 'Suppliers' }).click();
      await expect(page.getByRole('row', { name: 'Müller Holz' })).toContainText(
        /00417.*1,250\.5.*Mar 24, 2021/,
      );
      await useScaffold(page, 'Customers', { Phone: '+90 532 000 00 01' });
      await expect(page.getByText('Agree on the scope')).toHaveCount(0);
    },
  };

  const visited: string[] = [];
  const blocks = readFileSync(path.join(repository, 'docs/tutorial.md'), 'utf8').matchAll(
    /(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```/gs,
  );
  for (const [, file, kind, text] of blocks) {
    if (kind === 'csv') writeFileSync(terminal.path(file), text);
    else if (kind === 'diff') {
      const [before, after] = [text.replace(/^\+.*\n/gm, ''), text].map((side) => side.replace(/^./gm, ''));
      const source = readFileSync(terminal.path(file), 'utf8');
      expect(source).toContain(before);
      writeFileSync(terminal.path(file), source.replace(before, after));
    } else {
      for (const command of text.trim().split('\n')) {
        if (!visits[command]) await terminal.run(command);
        else {
          await terminal.serve(command, async (url, output) => {
            await visits[command](url, output);
            await page.goto('about:blank');
          });
          visited.push(command);
        }
      }
    }
  }
  expect(visited).toEqual(Object.keys(visits));
  expect(readdirSync(terminal.path('.'))).toContain('shop.backup');
  expectNothingOfOursFromARegistry(terminal);
});

test('a standalone plugin is checked and packed alone, and runs in a project that was installed from git', async ({
  page,
  data,
}) => {
  // A repository of the files as they are now, committed or not.
  cpSync(repository, `${data}/repository`, {
    recursive: true,
    filter: (file) =>
      !/^((.*\/)?node_modules|\.git|\.dashloom|data|dist|test-results)$/.test(
        path.relative(repository, file),
      ),
  });
  // For a git address npm first installs the repository's own tools in a clone, to run build scripts that we do not have.
  appendFileSync(`${data}/repository/.npmrc`, '\npackage-lock-only=true\n');
  const [author, integrator] = [await openTerminal(data), await openTerminal(data)];
  for (const command of [
    'git -C repository init -q && git -C repository add -A',
    'git -C repository -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Test',
    'mkdir app',
    'cd app',
    `npm install git+file://${data}/repository`,
    'npx dashloom init .',
  ])
    await integrator.run(command);
  // The tutorial builds every built-in plugin from an installed package. Here they would only take time.
  const config = JSON.parse(readFileSync(integrator.path('config/app.json'), 'utf8'));
  writeFileSync(integrator.path('config/app.json'), JSON.stringify({ ...config, plugins: { todo: {} } }));
  await integrator.run('npx dashloom new plugin crm');

  for (const command of [
    'app/node_modules/.bin/dashloom new plugin tickets --standalone',
    'cd tickets',
    'npm install',
  ])
    await author.run(command);
  expect(await author.run('NO_COLOR=1 npm test')).toMatch(/Tests +4 passed/);
  await author.run('npm pack');

  await integrator.run('npm install ../tickets/dashloom-plugin-tickets-0.1.0.tgz');
  await integrator.run('npx dashloom plugin enable tickets --from dashloom-plugin-tickets');
  for (const command of ['npm start', 'npm run server -- --demo']) {
    await integrator.serve(command, async (url) => {
      await page.goto(`${url}login`);
      await submitLogin(page, 'staff');
      await expect(mainMenu(page).getByRole('link', { name: 'Crm' })).toBeVisible();
      await useScaffold(page, 'Tickets');
      await page.goto('about:blank');
    });
  }

  // Its own folder has a React and a MUI of its own, which must stay out of the app.
  await integrator.run('npx dashloom plugin enable tickets --from ../tickets && npm run build');
  const sources = (await integrator.run('cat .dashloom/builds/*/*/sources.json'))!;
  expect(sources).toContain('/tickets/src/ItemForm.tsx');
  expect(sources).not.toContain('/tickets/node_modules/');
  for (const terminal of [author, integrator]) expectNothingOfOursFromARegistry(terminal);
});
