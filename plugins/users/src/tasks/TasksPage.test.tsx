import { testPlugin } from '@dashloom/core/testing';
import { click, eventually, expectAccessible, find } from '@dashloom/core/testing/screens';
import { expect, it, vi } from 'vitest';

it('shows a failed task with its cause, and an admin retries it', async () => {
  let refused = ['ada@example.net'];
  const { admin } = await testPlugin(new URL('../../plugin.json', import.meta.url), {
    sendMail: () => ({ refused }),
  });
  const invitation = { email: refused[0], displayName: 'Ada', role: ['user'] };
  const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
  await admin.fetch('/api/core/accounts/invite', { method: 'POST', body: JSON.stringify(invitation) });
  await expect.poll(() => logged.mock.calls).toHaveLength(1);
  logged.mockClear();
  await admin.open('apps/users/tasks?list=failed');
  const table = await find('table');
  await eventually(() => table).toHaveTextContent(
    /Account link by mail.*The mail server refused ada@example.net/,
  );
  expect(table).not.toHaveTextContent('account/invitation');
  await expectAccessible(table);

  refused = [];
  await click('button', 'Actions for Account link by mail', table);
  await click('menuitem', 'Retry', await find('menu'));
  await eventually(() => document.body).toHaveTextContent('Nothing has failed');
  await click('button', 'Done');
  await eventually(() => document.querySelector('tbody')).toHaveTextContent(/Account link by mail.*Done/);
});
