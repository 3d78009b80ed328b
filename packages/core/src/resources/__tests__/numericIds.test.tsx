import { expect, it, onTestFinished, vi } from 'vitest';
import { UserScope } from '../../client/UserScope';
import { address, click, eventually, fill } from '../../testing/screens';
import { testPlugin } from '../../testing/testPlugin';

const { admin } = await testPlugin(new URL('./numbered/plugin.json', import.meta.url));

/** An integrator's API in place of the plugin's own. Gives the writes that it gets. */
function ownApi(record) {
  const writes = [];
  const call = Reflect.get(UserScope.prototype, 'call');
  const spy = vi.spyOn(UserScope.prototype, 'call').mockImplementation(async function (plugin, name, input) {
    if (plugin.id !== 'numbered') return call.call(this, plugin, name, input);
    if (input.body) writes.push([name, input]);
    if (name === 'roomsList') return { items: [{ id: 0, name: 'Top' }], total: 1 };
    return plugin.endpoints[name].list ? { items: [], total: 0 } : { ...record, ...input.body };
  });
  onTestFinished(() => spy.mockRestore());
  return writes;
}

it.each([
  ['shelves', 'an integer', undefined],
  ['books', 'not named', undefined],
  ['books', 'not named', 3],
])(
  'saves one of the %s, whose id is %s in the schema, with the version %s',
  async (resource, _id, version) => {
    const writes = ownApi({ id: 7, name: 'Old', version });
    await admin.open(`apps/numbered/${resource}/7/edit`);
    await fill('Name', 'New');
    if (resource === 'books') {
      await click('combobox', 'Room');
      await click('option', 'Top');
    }
    await click('button', 'Save');
    await eventually(address).toBe(`/apps/numbered/${resource}/7`);
    const body = { name: 'New', version, ...(resource === 'books' && { room: 0 }) };
    expect(writes).toEqual([[`${resource}Update`, { query: { id: 7 }, body }]]);
  },
);
