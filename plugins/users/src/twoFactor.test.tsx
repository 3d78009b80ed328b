import { testPlugin } from '@dashloom/core/testing';
import {
  all,
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  message,
  textsOf,
} from '@dashloom/core/testing/screens';
import { TOTP } from 'otpauth';
import { expect, it } from 'vitest';

it('makes a required user enrol, asks for a code to unlock, and lets an admin reset it', async () => {
  const { staff, admin } = await testPlugin(new URL('../plugin.json', import.meta.url), {
    config: { roles: { desk: ['staff'] }, backend: { signIn: { requireTwoFactor: 'desk' } } },
  });
  await staff.open('two-factor');
  await find('heading', 'Set up two-factor sign-in');
  await fill('Current password', 'staff');
  await click('button', 'Continue');
  const [recoveryCode] = textsOf(all('listitem', undefined, await find('list', 'Recovery codes')));
  await expectAccessible(document.body);
  const secret = document.querySelector('code')!.textContent.replaceAll(' ', '');
  await fill('Six-digit code', new TOTP({ secret }).generate());
  await click('button', 'Turn on');

  await click('button', /^User menu/);
  await click('menuitem', 'Lock');
  await fill('Password', 'staff');
  await click('button', 'Unlock');
  expect(await field('Code')).toHaveFocus();
  await fill('Code', recoveryCode);
  await click('button', 'Unlock');
  await eventually(() => document.querySelector('main')).toHaveTextContent('9 recovery codes are left.');
  expect(all('button', 'Turn off')).toEqual([]);

  await admin.open('apps/users');
  await click('button', 'Actions for Çağrı Işık', await find('table'));
  await click('menuitem', 'Reset two-factor sign-in');
  await click('button', 'Reset', await find('alertdialog'));
  await message('is reset');
  await eventually(() => document.querySelector('table')).not.toHaveTextContent('Two-factor');
});
