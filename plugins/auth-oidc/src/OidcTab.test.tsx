import { testPlugin } from '@dashloom/core/testing';
import {
  all,
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  textsOf,
} from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';

const withoutPasswords = () =>
  testPlugin(new URL('../plugin.json', import.meta.url), {
    options: { issuer: 'https://id.example', clientId: 'app', name: 'Acme ID', roles: { default: 'user' } },
    config: { backend: { signIn: { passwords: false } }, plugins: { users: {} } },
  });

it('offers the provider alone where passwords are off, in sign-in, the user menu and invitations', async () => {
  const { guest, admin } = await withoutPasswords();
  await guest.open('login');
  await find('button', 'Continue with Acme ID');
  expect([...document.querySelectorAll('input, [role=tab], a[href*=register]')]).toEqual([]);
  await expectAccessible(document.body);

  await admin.open('apps/users/invite');
  await fill('Name', 'Ada');
  await fill('Email', 'ada@example.com');
  await click('button', 'Invite', await find('dialog'));
  await eventually(() => field('Sign-in page')).toHaveDisplayValue(/\/login$/);
  await click('button', 'Close');
  await click('button', 'Actions for Ada', await find('table'));
  await eventually(() => textsOf(all('menuitem'))).toEqual([
    'Edit name and roles',
    'API tokens',
    'Withdraw invitation',
  ]);
});
