import { testPlugin } from '@dashloom/core/testing';
import {
  all,
  click,
  eventually,
  expectAccessible,
  field,
  find,
  heldMessage,
  press,
} from '@dashloom/core/testing/screens';
import { within } from '@testing-library/dom';
import { expect, it } from 'vitest';

const STAFF = 'Çağrı Işık';

const rowOfUser = (name: string) =>
  [...document.querySelectorAll('tbody tr')].find(({ textContent }) => textContent.includes(name));

async function openUsers() {
  const { admin } = await testPlugin(new URL('../plugin.json', import.meta.url));
  await admin.open('apps/users');
}

async function choose(name: string, action: string) {
  await click('button', `Actions for ${name}`, await find('table'));
  await click('menuitem', action, await find('menu'));
}

it('shows in the activity log who changed an account and a record, and what became of them', async () => {
  const from = new URL('../../../packages/core/src/resources/__tests__/calls', import.meta.url).pathname;
  const { admin, staff } = await testPlugin(new URL('../plugin.json', import.meta.url), {
    config: { plugins: { calls: { from } } },
  });
  const send = async (client, method, path, body) =>
    (
      await client.fetch(`/api/${path}`, {
        method,
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
  const { id } = await send(staff, 'POST', 'calls', { name: 'First' });
  await send(staff, 'PATCH', `calls/${id}`, { name: 'Second' });
  await admin.open('apps/users');
  await choose(STAFF, 'Disable');
  await eventually(() => rowOfUser(STAFF)).toHaveTextContent('Disabled');
  await click('link', 'Activity');
  const rows = () => [...document.querySelectorAll('tbody tr')].map(({ textContent }) => textContent);
  await eventually(rows).toEqual([
    expect.stringMatching(/Changed.*Çağrı Işık.*from .?Active.? to .?Disabled/),
    expect.stringMatching(/Çağrı IşıkChanged.*NameFirstbecameSecond/),
    expect.stringMatching(/Çağrı IşıkCreated.*Second/),
    expect.stringContaining('Çağrı IşıkSigned in'),
    expect.stringContaining('Signed in'),
  ]);
  await expectAccessible(document.querySelector('main')!);
});

it('disables an account with Undo, and makes a link that resets its password', async () => {
  await openUsers();
  await choose(STAFF, 'Disable');
  const disabled = await heldMessage('can no longer sign in');
  await eventually(() => rowOfUser(STAFF)).toHaveTextContent('Disabled');
  await click('button', 'Undo', disabled);
  await eventually(() => rowOfUser(STAFF)).toHaveTextContent('Active');
  await choose(STAFF, 'Reset password');
  await eventually(() => field('One-time link')).toHaveDisplayValue(/\/account\/reset#\w+$/);
  await press('{Escape}');
  await eventually(() => all('dialog')).toEqual([]);
});

it('sets roles, and keeps the last admin from stepping down', async () => {
  await openUsers();
  await choose('Amara Okafor', 'Edit name and roles');
  const dialog = await find('dialog');
  for (const name of ['User', 'Admin', 'Save']) await click('button', name, dialog);
  await within(dialog).findByText(/This is the last admin\./);
  for (const name of ['Admin', 'Save']) await click('button', name, dialog);
  await eventually(() => find('button', /^User menu/)).toHaveTextContent('User, Admin');
  await expectAccessible(document.body);
});

it("revokes a user's API token, and shows that in the activity log", async () => {
  const { admin, staff } = await testPlugin(new URL('../plugin.json', import.meta.url));
  await staff.fetch('/api/core/tokens', { method: 'POST', body: '{"name":"Backup"}' });
  await admin.open('apps/users');
  await choose(STAFF, 'API tokens');
  await click('button', 'Revoke: Backup');
  await click('button', 'Revoke', await find('alertdialog'));
  await eventually(() => document.body).toHaveTextContent('No API tokens');
  await click('button', 'Close');
  await click('link', 'Activity');
  await eventually(() => rowOfUser('Revoked a token')).toHaveTextContent(
    /Amara Okafor.*Çağrı Işık.*Token: .Backup/,
  );
});
