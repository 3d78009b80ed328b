import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible, mainMenu, message, submitLogin } from './support/actions';
import { dashloom } from './support/cli';
import { serverConfig, test } from './support/server';
import { expect } from './support/test';
import { chooseFile, confirmImport, exportAs, importDialog, importFile, sampleOr } from './support/transfer';

const sheet = {
  name: 'club.csv',
  bytes: Buffer.from(
    'Club list\r\n\r\nMember;Company;Birthday\r\nZoë Quill;Quillworks;01/02/1990\r\n;;03/04/1991\r\nRené Quill;;\r\n',
    'latin1',
  ),
};
const vcard = sampleOr('vcard/iphone-3.0.vcf', 'BEGIN:VCARD\nN:Doe;John\nORG:IBM\nEND:VCARD\n');

const rows = (page: Page) =>
  page
    .getByRole('main')
    .getByRole('row')
    .filter({ has: page.getByRole('cell') });

async function bringOwnContacts(page: Page) {
  const dialog = importDialog(page);
  await chooseFile(page, { name: 'club.xlsx', bytes: 'PK' });
  await expect(dialog.getByRole('alert')).toContainText('save it as CSV');

  await chooseFile(page, sheet);
  await expect(dialog.getByRole('alert')).toContainText('Birthday has "01/02/1990" on line 4');
  await dialog.getByRole('radio', { name: 'Day first: February 1, 1990' }).check();
  await expect(dialog.getByRole('button', { name: 'Import 1 record' })).toBeEnabled();
  await dialog.getByLabel('Field for Member').selectOption('Full name');
  await expect(dialog.getByRole('row').nth(1)).toHaveText(/Zoë Quill.*Quillworks.*Feb 1, 1990/);
  await expect(dialog.getByRole('region', { name: '1 will be skipped' })).toContainText(
    'Line 5 It has no name',
  );
  await expect(dialog.getByRole('button', { name: 'Import 2 records' })).toBeEnabled();
  await expectAccessible(page);
  await confirmImport(page, 2);
  await expect(rows(page)).toHaveText([/René Quill/, /Zoë Quill/]);

  await message(page, '2 records imported').getByRole('button', { name: 'Undo' }).click();
  await expect(rows(page)).toHaveCount(0);
  await page.getByRole('searchbox').fill('ibm');
  await importFile(page, vcard, 1);
  await page.reload();
  await expect(rows(page)).toHaveText([/John Doe/]);

  const exported = await exportAs(page, 'CSV');
  expect(String(exported.bytes)).toMatch(/^\ufeff"First Name".*\r\nJohn,Doe,/);
  await chooseFile(page, exported);
  await expect(dialog.getByRole('region', { name: '1 record found' })).toBeVisible();
  await expect(dialog.getByRole('region', { name: '1 will be skipped' })).toContainText(
    'It is here already.',
  );
  await expect(dialog.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
}

test('a spreadsheet and a vCard are previewed, corrected, imported, undone and exported on Mirage', async ({
  page,
}) => {
  await page.goto('apps/contacts/all?q=quill');
  await bringOwnContacts(page);
});

test('so they are on the server, where the commands reach the same records', async ({
  page,
  startServer,
  data,
}) => {
  const { url } = await startServer(['--demo']);
  await page.goto(`${url}apps/contacts/all?q=quill`);
  await submitLogin(page, 'staff');
  await bringOwnContacts(page);

  const file = `${data}/${sheet.name}`;
  writeFileSync(file, sheet.bytes);
  const run = (...words: string[]) =>
    dashloom(...words, '--config', serverConfig, '--data', data, '--user', 'staff');
  const refused = run('import', 'contacts', file);
  expect([refused.status, refused.stderr]).toEqual([
    1,
    expect.stringContaining('--date-order dmy  (1990-02-01)'),
  ]);
  expect(run('import', 'contacts', file, '--date-order', 'dmy', '--column', 'Member=fullName').stdout).toBe(
    'Skipped line 5: It has no name, company, email or phone.\nImported 2 records, and skipped 1.\n',
  );
  expect(run('export', 'contacts', '--filter', 'q=quill').stdout.match(/^FN:.*$/gm)).toEqual([
    'FN:René Quill',
    'FN:Zoë Quill',
  ]);
});

test('each other app imports its format, and knows its own export for the same records', async ({ page }) => {
  const apps = [
    {
      app: 'Calendar',
      file: sampleOr(
        'ics/google-weekdays-across-dst.ics',
        'BEGIN:VEVENT\nSUMMARY:Daily Sync\nDTSTART:20161028\nRRULE:FREQ=DAILY\nEND:VEVENT',
      ),
      shown: 'Daily Sync',
      format: 'iCalendar',
    },
    {
      app: 'To-Do',
      file: { name: 'a.ics', bytes: 'BEGIN:VTODO\nSUMMARY:Oil the hinge\nEND:VTODO' },
      shown: 'Oil the hinge',
      format: 'CSV',
    },
    {
      app: 'Notes',
      file: { name: 'a.md', bytes: '# Hinge oil\n- [ ] Buy' },
      shown: 'Hinge oil',
      format: 'Markdown',
    },
    {
      app: 'Scrumboard',
      file: sampleOr(
        'trello-json/simple-project-board.json',
        '{ "name": "Simple Project Board", "lists": [], "cards": [] }',
      ),
      shown: 'Simple Project Board',
      format: 'JSON',
    },
    {
      app: 'Mail',
      file: sampleOr('eml/netscape-latin1-multipart.eml', 'From: a@example.com\nSubject: Die Hasen\n\nHallo'),
      shown: 'Die Hasen',
      format: 'EML',
    },
  ];
  await page.goto('apps/calendar');
  for (const { app, file, shown, format } of apps) {
    await mainMenu(page).getByRole('link', { name: app }).click();
    await expect(page).toHaveTitle(new RegExp(app));
    await importFile(page, file, 1);
    await expect(page.getByRole('main').getByText(shown).first()).toBeAttached();
    await chooseFile(page, await exportAs(page, format));
    await expect(importDialog(page).getByText('It is here already.').first()).toBeVisible();
    await expect(importDialog(page).getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
    await importDialog(page).getByRole('button', { name: 'Cancel' }).click();
    for (const dismiss of await message(page, 'imported').getByRole('button', { name: 'Dismiss' }).all())
      await dismiss.click();
  }
});
