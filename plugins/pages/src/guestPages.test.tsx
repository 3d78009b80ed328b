import { testPlugin } from '@dashloom/core/testing';
import { screen } from '@testing-library/dom';
import { expect, it } from 'vitest';
import { all, click, eventually, fill, find, submitLogin } from '@dashloom/core/testing/screens';

const start = () => testPlugin(new URL('../plugin.json', import.meta.url));
const userMenu = () => find('button', /^User menu/);

async function choosePassword(label: string, password: string) {
  await fill(label, password);
  await fill('Confirm password', password);
}

it('shows the links that would be mailed, which confirm an address and reset a password', async () => {
  const { guest } = await start();
  await guest.open('pages/auth/mail-confirm');
  await fill('Display name', 'Noor');
  await fill('Email', 'noor@example.com');
  await choosePassword('Password', 'the first one');
  await click('button', 'Send the link');
  await click('link', /account\/confirm#/);
  await click('button', 'Confirm');
  await eventually(userMenu).toHaveAccessibleName(/Noor/);

  await guest.open('pages/auth/forgot-password-2', { keepsSession: true });
  await fill('Email', 'noor@example.com');
  await click('button', 'Send the link');
  await click('link', /account\/reset#/);
  await choosePassword('New password', 'the second one');
  await click('button', 'Set the password');
  await screen.findByText('Your password is changed.');

  await guest.open('pages/auth/login-2', { keepsSession: true });
  await submitLogin('noor@example.com', 'the second one');
  expect(await screen.findByText('You are signed in.')).toBeInTheDocument();
});

it('finds an article and an answer, whatever their dots and marks', async () => {
  const { guest } = await start();
  await guest.open('pages/knowledge-base');
  await fill(await find('searchbox'), 'karakoy');
  await eventually(() => all('link', /./, document.querySelector('main')!)).toHaveLength(1);
  await click('link', 'Collect in İstanbul');
  await eventually(() => find('dialog')).toHaveTextContent('Karaköy depot');

  await guest.open('pages/faq?q=istanbul');
  const question = await screen.findByRole('heading', { level: 2 });
  await click('button', undefined, question);
  await eventually(() => screen.findByText(/Our İstanbul office/)).toBeVisible();
});

it('signs in from the example of a sign-in page', async () => {
  await (await start()).guest.open('pages/auth/login');
  await submitLogin('staff');
  await eventually(userMenu).toHaveAccessibleName(/: (?!Guest)/);
});
