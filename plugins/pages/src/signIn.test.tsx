import { testPlugin } from '@dashloom/core/testing';
import {
  address,
  all,
  click,
  eventually,
  field,
  fill,
  find,
  mainMenu,
  message,
  press,
  signOut,
  submitLogin,
  textsOf,
} from '@dashloom/core/testing/screens';
import { describe, expect, it } from 'vitest';

const HOME = '/pages/errors/error-500';
const NOT_FOUND = '/pages/errors/error-404';
const TOKEN = 'dashloom:access_token';

const start = () =>
  testPlugin(new URL('../plugin.json', import.meta.url), {
    config: { id: 'dashloom', home: HOME, notFound: NOT_FOUND },
  });
const heading = () => document.querySelector('h1')?.textContent;
const userMenu = () => find('button', /^User menu/);

describe('signing in', () => {
  it("keeps a new account's name in any script", async () => {
    const { guest } = await start();
    await guest.open('register');
    await fill('Display name', 'محمد Çağrı');
    await fill('Email', 'admin@example');
    await fill('Password', 'secret');
    await fill('Confirm password', 'secre');
    await eventually(() => field('Email')).toHaveAccessibleDescription('Please enter a valid email');
    await eventually(() => field('Confirm password')).toHaveAccessibleDescription('Passwords do not match');
    await fill('Confirm password', 'secret');
    await fill('Email', 'admin@example.com');
    await click('button', 'Register');
    await eventually(() => field('Email')).toHaveAccessibleDescription('The email is already in use');
    await fill('Email', 'new@example.com');
    await click('button', 'Register');
    await eventually(address).toBe(HOME);
    await guest.open(HOME, { keepsSession: true });
    expect(await userMenu()).toHaveTextContent('محمد Çağrı');
  });

  it('returns to the guarded address, which a deliberate sign-out forgets', async () => {
    await (await start()).guest.open('auth/admin-role-example?a=1#part');
    await click('link', 'Register');
    expect(all('navigation', 'Main menu')).toEqual([]);
    await eventually(address).toBe('/register');
    await click('link', 'Login');
    await submitLogin('admin');
    await eventually(address).toBe('/auth/admin-role-example?a=1#part');

    await signOut();
    await eventually(address).toBe(HOME);
    await click('link', 'Login', await mainMenu());
    await submitLogin('admin');
    await find('button', /^User menu: Amara/);
    await eventually(address).toBe(HOME);
  });

  it('ignores an address to return to that leaves the app', async () => {
    await (await start()).guest.open('login');
    await field('Password');
    history.replaceState({ ...history.state, usr: { from: '//example.com/auth/admin-role-example' } }, '');
    dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    await submitLogin('admin');
    await eventually(address).toBe(HOME);
  });

  it('changes the menu, and a guest can dismiss the note about that', async () => {
    const { guest, staff } = await start();
    await guest.open('logout');
    await eventually(address).toBe(HOME);
    expect(await mainMenu()).toHaveTextContent('Login');
    expect(await mainMenu()).not.toHaveTextContent(/Pages|Logout/);
    await click('button', 'Dismiss this note');
    await guest.open(HOME);
    await userMenu();
    expect(all('note')).toEqual([]);

    await staff.open('login');
    await eventually(address).toBe(HOME);
    expect(await mainMenu()).toHaveTextContent(/Pages.*Logout/);
    expect(await mainMenu()).not.toHaveTextContent('Register');
  });

  it.each([
    ['altered', (token) => `${token}x`],
    ['junk', () => 'çöp {'],
  ])('with a stored token that is %s ends on a message, as a guest', async (_kind, spoil) => {
    const { admin } = await start();
    await admin.open(HOME);
    localStorage.setItem(TOKEN, spoil(localStorage.getItem(TOKEN)));
    await admin.open(HOME, { keepsSession: true });
    await message('Failed to login with token.');
    await find('button', 'User menu: Guest');
    expect(localStorage.getItem(TOKEN)).toBeNull();
  });
});

describe('the error pages', () => {
  it('name an unknown address, and lead home', async () => {
    history.replaceState(null, '');
    await (await start()).guest.open('no/such/ürün');
    await eventually(heading).toBe('Page not found');
    expect(address()).toBe(NOT_FOUND);
    expect(await find('code')).toHaveTextContent('/no/such/ürün');
    expect(all('button', 'Go back')).toEqual([]);
    await click('link', 'Go to the home page');
    await eventually(address).toBe(HOME);
  });

  it('find the pages that the visitor may open', async () => {
    await (await start()).guest.open(NOT_FOUND);
    await fill(await find('searchbox', 'Find a page'), 'admin role');
    expect(await find('status', undefined, await find('search'))).toHaveTextContent(
      'No page in your menu has that name.',
    );
    await fill(await find('searchbox', 'Find a page'), 'EXAMPLE role');
    expect(textsOf(all('link', undefined, await find('navigation', 'Matching pages')))).toEqual([
      expect.stringMatching(/^Guest role example/),
    ]);
    await press('{Enter}');
    await eventually(address).toBe('/auth/guest-role-example');
  });

  it('open from the menu, and lead back', async () => {
    await (await start()).admin.open('auth/admin-role-example');
    await click('button', 'Errors', await mainMenu());
    await click('link', '500 Server error', await mainMenu());
    await eventually(heading).toBe('Something went wrong on our side');
    await click('button', 'Go back');
    await eventually(heading).toBe('Admin role example');
  });
});

describe('the role examples', () => {
  it.each([
    ['guest', ['Guest'], '/login'],
    ['staff', ['Staff'], HOME],
    ['admin', ['Admin', 'Staff'], HOME],
  ] as const)('let %s open only %j', async (name, opens: readonly string[], elsewhere) => {
    const client = (await start())[name];
    const titles = opens.map((role) => `${role} role example`);
    for (const role of ['Admin', 'Staff', 'Guest']) {
      await client.open(`auth/${role.toLowerCase()}-role-example`);
      if (!opens.includes(role)) {
        await eventually(address).toBe(elsewhere);
        continue;
      }
      await eventually(heading).toBe(`${role} role example`);
      expect(textsOf(all('link', /role example$/, await mainMenu()))).toEqual(titles);
      expect(textsOf(all('link', undefined, await find('list', 'Role examples')))).toEqual(titles);
    }
  });

  it('bring a guest back after signing in, and sign them out again', async () => {
    await (await start()).guest.open('auth/guest-role-example');
    await click('link', 'Sign in');
    await eventually(address).toBe('/login');

    await (await start()).guest.open('auth/staff-role-example');
    await submitLogin('staff');
    const visitor = await find('region', 'Who you are');
    expect([address(), visitor.textContent]).toEqual([
      '/auth/staff-role-example',
      expect.stringContaining('Staff'),
    ]);
    await click('link', 'Sign out', visitor);
    await find('button', 'User menu: Guest');
  });
});
