import { mainMenu, submitLogin } from '../support/actions';
import { signedInClient } from '../support/apiClient';
import { dashloomWith } from '../support/cli';
import { button, link, names } from '../support/contacts';
import { sharedContactsConfig, test } from '../support/server';
import { expect } from '../support/test';
import { chooseFile, exportAs, importDialog } from '../support/transfer';

test('contacts, alone and from empty, lose nothing when the book is shared and then is not', async ({
  page,
  data,
  startServer,
}) => {
  const password = 'a long enough password';
  for (const name of ['ann', 'bob']) {
    const added = dashloomWith(
      { input: password },
      'user',
      'add',
      `${name}@example.com`,
      '--password-stdin',
      '--config',
      sharedContactsConfig,
      '--data',
      data,
    );
    expect(added.status, added.stderr).toBe(0);
  }
  const clientOf = (site: string, name: string) => signedInClient(site, `${name}@example.com`, password);
  const listed = async (client, query = '') =>
    (await client.get(`contacts-app/contacts${query}`)).body.map(({ name }) => name);

  const personal = await startServer();
  const before = await clientOf(personal.url, 'ann');
  for (const name of ['Dentist', 'Printer'])
    await before.post('contacts-app/add-contact', { newContact: { name }, starred: true });
  await personal.stop();

  const shared = await startServer(['--config', sharedContactsConfig]);
  await page.goto(`${shared.url}login`);
  await submitLogin(page, 'ann@example.com', password);
  await expect(mainMenu(page).getByRole('list', { name: 'Applications' }).getByRole('link')).toHaveText([
    'My dashboards',
    'Contacts',
  ]);
  await expect(page.getByText('No contacts yet')).toBeVisible();
  await link(page, 'Private 2').click();
  // Their export stands for them, and would not add them to the team's book.
  await chooseFile(page, await exportAs(page, 'CSV'));
  await expect(importDialog(page).getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
  await expect(importDialog(page)).toContainText('It is here already.');
  await page.keyboard.press('Escape');
  await page.getByRole('checkbox', { name: 'Select “Printer”' }).check();
  await button(page, 'Share with the team').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Share with the team' }).click();
  await expect(names(page)).toHaveText(['Dentist']);
  await link(page, 'Starred 1').click();
  await expect(names(page)).toHaveText(['Printer']);

  const bob = await clientOf(shared.url, 'bob');
  expect([await listed(bob), await listed(bob, '?id=starred'), await listed(bob, '?id=private')]).toEqual([
    ['Printer'],
    [],
    [],
  ]);
  await bob.post('contacts-app/add-contact', { newContact: { name: 'Courier' } });
  await expect(link(page, 'All contacts 2')).toBeVisible();
  await page.close();
  await shared.stop();

  const again = await startServer();
  const after = await clientOf(again.url, 'ann');
  expect(await listed(after, '?id=starred')).toEqual(['Dentist', 'Printer']);
  expect((await after.get('search?q=courier')).body).toEqual([]);
});
