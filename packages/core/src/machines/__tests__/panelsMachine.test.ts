import { describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { panelsMachine } from '../panelsMachine';
import { unreachedStates } from './unreachedStates';

const closed = { side: 'closed', quick: 'closed', settings: 'closed', search: 'closed' };
const toggles = { notifications: true, cloudSync: false, retroThrusters: false };
const openChat = { type: 'OPEN_SIDE', panelId: 'chat', selection: 'ada' };
const toggleSide = (panelId) => ({ type: 'TOGGLE_SIDE', panelId });
const openEach = [openChat, { type: 'TOGGLE_QUICK' }, { type: 'OPEN_SETTINGS' }, { type: 'TOGGLE_SEARCH' }];

function after(events, input = {}) {
  const actor = createActor(panelsMachine, { input }).start();
  for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
  return actor.getSnapshot();
}

describe('panels', () => {
  it.each([
    ['side', toggleSide('chat'), toggleSide('chat')],
    ['side', openChat, 'CLOSE_SIDE'],
    ['quick', 'TOGGLE_QUICK', 'TOGGLE_QUICK'],
    ['quick', 'TOGGLE_QUICK', 'CLOSE_QUICK'],
    ['settings', 'OPEN_SETTINGS', 'CLOSE_SETTINGS'],
    ['search', 'TOGGLE_SEARCH', 'TOGGLE_SEARCH'],
    ['search', 'TOGGLE_SEARCH', 'CLOSE_SEARCH'],
  ])('open "%s" alone on %j and close it on %j', (panel, open, close) => {
    expect(after([open]).value).toEqual({ ...closed, [panel]: 'open' });
    expect(after([open, close]).value).toEqual(closed);
  });

  it('all close at once', () => {
    expect(after([...openEach, 'CLOSE_ALL']).value).toEqual(closed);
  });

  it('can reach every state', () => {
    expect(unreachedStates(panelsMachine, { input: {}, events: openEach })).toEqual([]);
  });
});

describe('the side panel', () => {
  it('keeps its selection until it closes', () => {
    expect(after([openChat, { ...openChat, selection: 'bo' }]).context).toMatchObject({
      panelId: 'chat',
      selection: 'bo',
    });
    expect(after([openChat, 'CLOSE_SIDE']).context).toMatchObject({
      panelId: undefined,
      selection: undefined,
    });
  });

  it('gives way to another, which does not get its selection', () => {
    expect(after([openChat, toggleSide('help')])).toMatchObject({
      value: { side: 'open' },
      context: { panelId: 'help', selection: undefined },
    });
  });
});

describe('the search box', () => {
  it('keeps its text until it closes', () => {
    const typed = ['TOGGLE_SEARCH', { type: 'TYPE_SEARCH', text: 'mail' }];
    expect(after(typed).context.searchText).toBe('mail');
    expect(after([...typed, 'CLOSE_SEARCH', 'TOGGLE_SEARCH']).context.searchText).toBe('');
  });
});

describe("the quick panel's toggles", () => {
  it('are saved once with each flip', () => {
    const saveToggles = vi.fn();
    after([{ type: 'FLIP', toggle: 'cloudSync' }], { saveToggles, toggles: { notifications: false } });
    expect(saveToggles.mock.calls).toEqual([[{ ...toggles, notifications: false, cloudSync: true }]]);
  });

  it.each([undefined, null, 'junk', { notifications: 'no', extra: true }])(
    'start with only notifications on when storage holds %j',
    (stored) => expect(after([], { toggles: stored }).context.toggles).toEqual(toggles),
  );
});
