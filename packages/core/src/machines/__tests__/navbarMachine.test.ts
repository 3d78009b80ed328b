import { describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { navbarMachine } from '../navbarMachine';
import { unreachedStates } from './unreachedStates';

const item = (id) => ({ id, type: 'item' });
const items = [{ id: 'apps', type: 'group', children: [item('mail'), item('todo')] }, item('help')];
const outline = (list) =>
  list.map(({ id, children }) => (children ? `${id}(${outline(children)})` : id)).join(' ');

function after(...events) {
  const toggleFolded = vi.fn();
  const actor = createActor(navbarMachine, { input: { items, toggleFolded } }).start();
  for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
  const { value, context } = actor.getSnapshot();
  return { ...value, items: context.items, toggleFolded };
}

describe('the navbar', () => {
  it('opens while it is pointed at', () => {
    expect(after('POINTER_ENTER').folded).toBe('open');
    expect(after('POINTER_ENTER', 'POINTER_LEAVE').folded).toBe('closed');
  });

  it('folds at once, although the pointer is still on its button', () => {
    const { folded, toggleFolded } = after('POINTER_ENTER', 'TOGGLE_FOLDED');
    expect(folded).toBe('closed');
    expect(toggleFolded).toHaveBeenCalledOnce();
  });

  it.each([
    ['open', ['OPEN_MOBILE', 'OPEN_MOBILE']],
    ['open', ['TOGGLE_MOBILE']],
    ['closed', ['OPEN_MOBILE', 'CLOSE_MOBILE']],
    ['closed', ['OPEN_MOBILE', 'TOGGLE_MOBILE']],
  ])('has its drawer %s after %j', (mobile, events) => {
    expect(after(...events)).toMatchObject({ mobile, folded: 'closed' });
  });

  it('can reach every state', () => {
    const events = [{ type: 'POINTER_ENTER' }, { type: 'TOGGLE_MOBILE' }];
    expect(unreachedStates(navbarMachine, { input: { items }, events })).toEqual([]);
  });
});

describe('the menu', () => {
  it.each([
    ['appends at the top level', { type: 'APPEND_ITEM', item: item('new') }, 'apps(mail todo) help new'],
    [
      'prepends in a group',
      { type: 'PREPEND_ITEM', item: item('new'), parentId: 'apps' },
      'apps(new mail todo) help',
    ],
    [
      'moves an item that is added again',
      { type: 'APPEND_ITEM', item: item('mail') },
      'apps(todo) help mail',
    ],
    [
      'loses nothing to an unknown parent',
      { type: 'APPEND_ITEM', item: item('mail'), parentId: 'gone' },
      'apps(mail todo) help',
    ],
    ['removes a nested item', { type: 'REMOVE_ITEM', id: 'mail' }, 'apps(todo) help'],
    ['can be replaced whole', { type: 'SET_ITEMS', items: [item('only')] }, 'only'],
  ])('%s, and can then be reset', (_name, event, expected) => {
    expect(outline(after(event).items)).toBe(expected);
    expect(outline(after(event, 'RESET_ITEMS').items)).toBe('apps(mail todo) help');
  });

  it('goes back to the items that were loaded after its start', () => {
    const loaded = { type: 'LOAD_ITEMS', items: [item('late')] };
    expect(outline(after(loaded, { type: 'REMOVE_ITEM', id: 'late' }, 'RESET_ITEMS').items)).toBe('late');
  });

  it('updates one nested item', () => {
    const [apps] = after({ type: 'UPDATE_ITEM', id: 'todo', changes: { title: 'Tasks' } }).items;
    expect(apps.children).toEqual([item('mail'), { ...item('todo'), title: 'Tasks' }]);
  });
});
