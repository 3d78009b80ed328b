import { describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { applySettings, defaultSettings, layoutPresets } from '../../manifest/settings';
import { settingsMachine } from '../settingsMachine';
import { unreachedStates } from './unreachedStates';

const initial = applySettings(defaultSettings, { theme: { main: 'beach' } });
const choices = {
  themes: ['default', 'beach', 'slate', 'tech'],
  languages: [
    { code: 'en', name: 'English', direction: 'ltr' },
    { code: 'ar', name: 'العربية', direction: 'rtl' },
  ],
};
const theme = (main) => ({ theme: { main } });
const navbar = (options) => ({ layout: { config: { navbar: options } } });

function start(more = {}) {
  const input = { initial, choices, saveLocally: vi.fn(), saveToAccount: vi.fn(), ...more };
  const actor = createActor(settingsMachine, { input }).start();
  return {
    ...input,
    send: (type, event) => actor.send({ type, ...event }),
    choose: (change) => actor.send({ type: 'SET_DEFAULTS', change }),
    current: () => actor.getSnapshot().context.current,
  };
}

describe('settings', () => {
  it.each([undefined, 'junk', [1], { theme: 7, layout: { style: 'layout9', config: null } }])(
    "start as the app's when storage and the address hold %j",
    (junk) => expect(start({ stored: junk, address: junk }).current()).toEqual(initial),
  );

  it('take the address over the account, and the account over the browser', () => {
    const { current, send } = start({
      stored: { ...theme('slate'), animations: false },
      address: { language: 'ar' },
    });
    send('LOAD_ACCOUNT', { settings: { ...theme('tech'), language: 'en' } });
    expect(current()).toMatchObject({
      ...theme('tech'),
      animations: false,
      language: 'ar',
      direction: 'rtl',
    });
  });

  it('let a choice win over the address, and keep the rest of what it set', () => {
    const { current, choose } = start({ address: { ...theme('slate'), animations: false } });
    choose(theme('tech'));
    expect(current()).toMatchObject({ ...theme('tech'), animations: false });
  });

  it('turn right to left with Arabic, and back with English', () => {
    const { current, choose } = start();
    choose({ language: 'ar' });
    expect(current().direction).toBe('rtl');
    choose({ language: 'en' });
    expect(current().direction).toBe('ltr');
  });

  it("forget the layout's options when its style changes", () => {
    const { current, choose } = start({ stored: navbar({ folded: true }) });
    choose({ layout: { style: 'layout3' } });
    expect(current().layout).toEqual({ style: 'layout3', config: layoutPresets.layout3 });
  });

  it('stay the same object when a route changes nothing, so that the shell is not rendered again', () => {
    const { current, send } = start();
    const before = current();
    send('SET', { change: theme('beach') });
    expect(current()).toBe(before);
  });

  it("hold a route's overrides on top of the defaults, without storing them", () => {
    const { current, send, saveLocally } = start({ stored: theme('slate') });
    send('SET', { change: { animations: false } });
    send('SET', { change: navbar({ display: false }) });
    expect(current()).toMatchObject({ ...navbar({ display: false }), ...theme('slate'), animations: true });
    send('RESET_TO_DEFAULTS');
    expect(current()).toEqual(applySettings(initial, theme('slate')));
    expect(saveLocally).not.toHaveBeenCalled();
  });
});

describe("a guest's settings", () => {
  it('are stored in the browser alone, and only as far as they were chosen', () => {
    const { choose, send, saveLocally, saveToAccount } = start();
    send('SET', { change: navbar({ display: false }) });
    choose(theme('slate'));
    choose({ animations: false });
    expect(saveLocally).toHaveBeenLastCalledWith({ ...theme('slate'), animations: false });
    expect(saveToAccount).not.toHaveBeenCalled();
  });

  it('follow another tab without being stored again', () => {
    const { current, send, saveLocally } = start();
    send('LOAD_GUEST', { settings: theme('tech') });
    expect(current().theme.main).toBe('tech');
    expect(saveLocally).not.toHaveBeenCalled();
  });

  it('can be forgotten', () => {
    const { current, send, saveLocally } = start({ stored: theme('slate'), address: { animations: false } });
    send('SET_INITIAL');
    expect(current()).toEqual(initial);
    expect(saveLocally).toHaveBeenLastCalledWith({});
  });
});

describe("a user's settings", () => {
  it('are saved to the account, and leave nothing behind after signing out', () => {
    const { current, choose, send, saveLocally, saveToAccount } = start();
    send('LOAD_ACCOUNT', { settings: theme('tech') });
    choose({ animations: false });
    expect(saveToAccount.mock.calls).toEqual([[{ ...theme('tech'), animations: false }]]);
    send('SIGNED_OUT');
    expect(current()).toEqual(initial);
    expect(saveLocally).not.toHaveBeenCalled();
  });

  it('do not pass to the next account', () => {
    const { current, send } = start();
    send('LOAD_ACCOUNT', { settings: theme('tech') });
    send('LOAD_ACCOUNT', { settings: undefined });
    expect(current()).toEqual(initial);
  });

  it('can be forgotten, in the account and the browser alike', () => {
    const { current, send, saveLocally, saveToAccount } = start({ stored: { animations: false } });
    send('LOAD_ACCOUNT', { settings: theme('tech') });
    send('SET_INITIAL');
    expect(current()).toEqual(initial);
    expect([saveLocally.mock.calls, saveToAccount.mock.calls]).toEqual([[[{}]], [[{}]]]);
  });
});

it('can reach every state of the settings', () => {
  const events = [{ type: 'LOAD_ACCOUNT' }, { type: 'SIGNED_OUT' }];
  expect(unreachedStates(settingsMachine, { input: { initial, choices }, events })).toEqual([]);
});
