import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { pick } from 'es-toolkit/object/pick';
import { expectAccessible, mainMenu, message, submitLogin } from './support/actions';
import { repository } from './support/cli';
import { test } from './support/server';
import { openTerminal } from './support/terminal';
import { expect } from './support/test';

const INSTALL_MB = 375;

test.describe.configure({ timeout: 600_000 });

/** Adds an item in a scaffolded plugin, and finds it after a reload. */
async function useScaffold(page: Page, title: string) {
  const item = page.getByRole('link', { name: 'Işık Ltd' });
  await mainMenu(page).getByRole('link', { name: title }).click({ timeout: 60_000 });
  await page.getByRole('link', { name: 'New item' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Işık Ltd');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(item).toBeVisible();
  await page.reload();
  await item.click();
  await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue('Işık Ltd');
}

/** With that item open. */
async function deleteAndUndo(page: Page) {
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete' }).click();
  await message(page, 'Item deleted').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('link', { name: 'Işık Ltd' })).toBeVisible();
}

/** In the tutorial's CRM, with a company that is made on the way. */
async function addDeal(page: Page, site: string) {
  await page.goto(`${site}apps/crm/deals/new`);
  await page.getByLabel('Name').fill('Roof');
  await page.getByLabel('Amount').fill('1200');
  await page.getByRole('combobox', { name: 'Company' }).fill('Mill');
  await page.getByRole('option', { name: /^Create/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { name: 'Roof' })).toBeVisible();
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

/** In blocks of 4 kB, as on a usual disk. In memory, `du` would count no folders. */
function megabytesOnDisk(folder: string): number {
  const sizes = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const file = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return megabytesOnDisk(file);
    return entry.isFile() ? Math.ceil(statSync(file).size / 4096) / 256 : 0;
  });
  return sizes.reduce((sum, size) => sum + size, 1 / 256);
}

/** The tutorial's project, once it has been installed with --omit=dev. */
async function expectLightInstall(terminal) {
  expect(megabytesOnDisk(terminal.path('node_modules'))).toBeLessThanOrEqual(INSTALL_MB);
  const unwanted = ['@firebase/auth', 'prettier', 'tsc', 'typescript', 'vitest'];
  expect(unwanted.filter((name) => existsSync(terminal.path(`node_modules/${name}`)))).toEqual([]);
}

/** A server that had built in its own process would hold over 600 MB. */
async function expectLightServer(terminal) {
  const [mark] = (await terminal.run('basename .dashloom/builds/app-*/*/*.pid')).split('\n');
  expect(parseInt(await terminal.run(`ps -o rss= -p ${parseInt(mark)}`)) / 1024).toBeLessThan(400);
}

test('the tutorial works as it is written', async ({ page, data }) => {
  const terminal = await openTerminal(data);
  const visits: Record<string, (url: string, output: string) => Promise<void>> = {
    async 'npm start'(url) {
      await expectLightServer(terminal);
      await page.goto(url);
      await expect(page.getByRole('heading', { name: 'Yearly sales' })).toBeVisible();
      await addDeal(page, url);
      await page.reload();
      await expect(page.getByRole('heading', { name: 'Roof' })).toBeVisible();
    },
    async 'npm run dev'(url) {
      await page.goto(`${url}apps/crm/deals`);
      await expect(page.getByRole('link', { name: 'Pipeline' })).toBeVisible({ timeout: 60_000 });
    },
    async 'npm run server'(url, output) {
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
      await addDeal(page, url);
      await page.getByRole('button', { name: 'Mark as won' }).click();
      await expect(message(page, 'Done: Mark as won')).toBeVisible();
      await page.goto(`${url}apps/crm/deals?view=closing`);
      await expect(page.getByRole('main').getByText('Roof')).toBeVisible();
      await mainMenu(page).getByRole('link', { name: 'Revenue' }).click();
      await expect(page.getByRole('region', { name: 'Won' })).toContainText('€1,200');
    },
  };

  const visited: string[] = [];
  const blocks = readFileSync(path.join(repository, 'docs/tutorial.md'), 'utf8').matchAll(
    /(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```/gs,
  );
  for (const [, file, kind, text] of blocks) {
    if (['csv', 'json', 'ts'].includes(kind)) writeFileSync(terminal.path(file), text);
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
  await expectLightInstall(terminal);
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
  // For a git address npm first installs the repository's own tools. Only those that a project is given matter here.
  const ownPackage = JSON.parse(readFileSync(`${data}/repository/package.json`, 'utf8'));
  ownPackage.devDependencies = pick(ownPackage.devDependencies, [
    'json-schema-to-typescript',
    'tsc',
    'tsx-runner',
    'vitest',
  ]);
  writeFileSync(`${data}/repository/package.json`, JSON.stringify(ownPackage));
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
  for (const file of ['packages/core/src/manifest', 'plugins/todo/src/api'])
    await integrator.run(`test -f node_modules/dashloom/${file}/generated.ts`);
  // The tutorial builds every built-in plugin from an installed package. Here they would only take time.
  const config = JSON.parse(readFileSync(integrator.path('config/app.json'), 'utf8'));
  writeFileSync(integrator.path('config/app.json'), JSON.stringify({ ...config, plugins: { todo: {} } }));
  await integrator.run('npx dashloom new plugin crm');

  for (const command of [
    'app/node_modules/.bin/dashloom new plugin tickets --standalone',
    'cd tickets',
    // npm then unpacks only Dashloom and what else differs, and removes what the plugin does not ask for.
    'cp -Rl ../app/node_modules . && rm -r node_modules/{dashloom,@dashloom,.bin,.package-lock.json}',
    'npm install',
  ])
    await author.run(command);
  const manual = readFileSync(path.join(repository, 'docs/plugins.md'), 'utf8').split(
    /### (?:Testing screens|Shorter steps)/,
  )[1];
  for (const [, file, text] of manual.matchAll(/(?:`([^`\n]+)`[^`\n]*:\n\n)?```\w+\n(.*?)```/gs)) {
    if (file) writeFileSync(author.path(file), text.replace('/crm/', '/tickets/'));
    else await author.run(text.trim());
  }
  expect(await author.run('NO_COLOR=1 npm test')).toMatch(/Tests +7 passed/);
  await author.run('npm pack');

  await integrator.run('npm install ../tickets/dashloom-plugin-tickets-0.1.0.tgz');
  await integrator.run('npx dashloom plugin enable tickets --from dashloom-plugin-tickets');
  async function useBoth(url: string, more?: (page: Page) => Promise<void>) {
    await page.goto(`${url}login`);
    await submitLogin(page, 'staff');
    await expect(mainMenu(page).getByRole('link', { name: 'Crm' })).toBeVisible();
    await useScaffold(page, 'Tickets');
    await more?.(page);
    await page.goto('about:blank');
  }
  await integrator.serve('npm run server -- --demo', (url) => useBoth(url));

  // Its own folder has a React and a MUI of its own, which must stay out of the app.
  await integrator.run('npx dashloom plugin enable tickets --from ../tickets');

  // The same build shows that the command which Firebase's plugin asks for is enough.
  const enabled = JSON.parse(readFileSync(integrator.path('config/app.json'), 'utf8'));
  enabled.plugins['auth-firebase'] = {
    options: { apiKey: 'key', projectId: 'demo-shop', databaseURL: 'https://database.invalid' },
  };
  writeFileSync(integrator.path('config/app.json'), JSON.stringify(enabled));
  const refusal = (await integrator.run('! npm run build'))!;
  await integrator.run(/Run: (npm install @firebase\/app@\S+ @firebase\/auth@\S+)/.exec(refusal)![1]);
  await integrator.serve('npm start', (url) => useBoth(url, deleteAndUndo));
  const sources = (await integrator.run('cat .dashloom/builds/app-*/*/sources.json'))!;
  expect(sources).toContain('/tickets/src/ItemForm.tsx');
  expect(sources).toContain('/node_modules/@firebase/auth/');
  expect(sources).not.toContain('/tickets/node_modules/');
  for (const terminal of [author, integrator]) expectNothingOfOursFromARegistry(terminal);
});
