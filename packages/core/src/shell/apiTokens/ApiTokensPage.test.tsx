import { expect, it } from 'vitest';
import { all, click, eventually, expectAccessible, fill, find } from '../../testing/screens';
import { testPlugin } from '../../testing/testPlugin';

const start = () => testPlugin(new URL('../../resources/__tests__/calls/plugin.json', import.meta.url));
const main = () => document.querySelector('main');

it('makes a token for one app, shows it once, names it in history, and revokes it', async () => {
  const { staff, guest } = await start();
  await staff.open('api-tokens');
  await click('button', 'New token');
  await fill(/^Name/, 'Phone system');
  await click('switch', 'Read-only');
  await click('switch', 'Only some apps');
  await click('button', 'Create token');
  await eventually(() => find('dialog')).toHaveTextContent(/required/i);
  await click('button', 'Calls', await find('dialog'));
  await click('button', 'Create token');
  const shown = await find('dialog', 'Your new token');
  const [secret] = /dashloom_[0-9a-f]{48}/.exec(shown.textContent)!;
  expect(shown).toHaveTextContent(`curl -H 'Authorization: Bearer ${secret}'`);
  await click('button', 'Done');
  await eventually(main).toHaveTextContent(/Phone systemRead and writeCalls.*Never used/);
  expect(document.body).not.toHaveTextContent(secret);
  await expectAccessible(main()!);

  const headers = { Authorization: `Bearer ${secret}` };
  const write = () => guest.fetch('/api/calls', { method: 'POST', headers, body: '{"name":"Missed"}' });
  const { id } = await (await write()).json();
  await eventually(main).toHaveTextContent('Last used');
  await click('button', 'Revoke: Phone system');
  await click('button', 'Revoke', await find('alertdialog'));
  await eventually(main).toHaveTextContent('No API tokens');
  expect((await write()).status).toBe(401);

  await staff.open(`apps/calls/${id}`);
  await eventually(main).toHaveTextContent(/with the token “.Phone system.”/);
});

it('finds a call in the reference, with its roles, its body and a command', async () => {
  const { staff } = await start();
  await staff.open('api-reference');
  await fill(await find('searchbox', 'Search calls'), 'mainCreate');
  await eventually(() => all('heading', /^(GET|POST) /).length).toBe(1);
  await click('button', /^POST \/api\/calls /);
  await eventually(main).toHaveTextContent(
    /curl -X POST '\S+\/api\/calls' .*Bearer \$DASHLOOM_TOKEN.* -d '\{"name":"NAME"\}'.*An API token works.*Body.*namestringrequired/,
  );
  await expectAccessible(main()!);
});
