import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { all, click, eventually, find } from '../testing/screens';
import { testPlugin } from '../testing/testPlugin';
import { UserScope } from './UserScope';

it('does not ask for the scaffold’s item once its dialog has deleted it, and does again after Undo', async () => {
  const { staff } = await testPlugin(path.resolve('packages/cli/templates/plugin/plugin.json'), {
    samples: false,
  });
  const { id } = await staff.call('createItem', { body: { name: 'Draft' } });
  await staff.open(`apps/template-id/${id}`);
  await find('dialog');
  const calls = vi.spyOn(UserScope.prototype, 'call');
  const timesAsked = () => calls.mock.calls.filter(([, name]) => name === 'item').length;

  await click('button', 'Delete');
  await eventually(() => all('dialog')).toEqual([]);
  await click('button', 'Undo');
  await find('link', 'Draft');
  expect(timesAsked()).toBe(0);

  await click('link', 'Draft');
  await eventually(timesAsked).toBe(1);
});
