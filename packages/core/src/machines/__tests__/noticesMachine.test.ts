import { describe, expect, it, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { noticesMachine } from '../noticesMachine';
import { unreachedStates } from './unreachedStates';

function start() {
  const clock = new SimulatedClock();
  const actor = createActor(noticesMachine, { clock }).start();
  return {
    wait: (duration) => clock.increment(duration),
    send: (type, event) => actor.send({ type, ...event }),
    show: (message, options) => actor.send({ type: 'SHOW_MESSAGE', options: { message, ...options } }),
    snapshot: () => actor.getSnapshot(),
    shown: () => actor.getSnapshot().context.messages.map(({ message }) => message),
  };
}

describe('a message', () => {
  it('shows at the top centre for six seconds', () => {
    const { show, wait, snapshot } = start();
    show('Saved');
    wait(5999);
    expect(snapshot().context.messages).toMatchObject([
      { anchorOrigin: { vertical: 'top', horizontal: 'center' } },
    ]);
    wait(1);
    expect(snapshot().value.message).toBe('hidden');
  });

  it('stacks on others, each with its own time', () => {
    const { show, wait, shown } = start();
    show('First');
    wait(3000);
    show('Second');
    expect(shown()).toEqual(['First', 'Second']);
    wait(3000);
    expect(shown()).toEqual(['Second']);
  });

  it('replaces one with its id, and is not hidden by the old timer', () => {
    const { show, wait, shown } = start();
    show('Logging in', { id: 'session' });
    wait(5000);
    show('Logged in', { id: 'session' });
    wait(5999);
    expect(shown()).toEqual(['Logged in']);
    wait(1);
    expect(shown()).toEqual([]);
  });

  it('without a duration stays until it is closed', () => {
    const { show, wait, send, shown } = start();
    show('Offline', { id: 'a', autoHideDuration: null });
    wait(1e9);
    expect(shown()).toEqual(['Offline']);
    send('HIDE_MESSAGE', { id: 'a' });
    expect(shown()).toEqual([]);
  });

  it('stays while it is held', () => {
    const { show, wait, send, shown } = start();
    show('Deleted', { id: 'a' });
    send('HOLD', { id: 'a' });
    wait(60_000);
    send('RELEASE', { id: 'a' });
    expect(shown()).toEqual(['Deleted']);
    wait(6000);
    expect(shown()).toEqual([]);
  });
});

describe('a dialog', () => {
  it.each([
    ['closes', 'CLOSE_DIALOG', undefined],
    ['is cleared', 'CLEAR', undefined],
    ['is replaced', 'OPEN_DIALOG', { content: 'Second', onClose: () => expect.unreachable() }],
  ])('tells its opener once when it %s', (_name, type, dialog) => {
    const { send, snapshot } = start();
    const onClose = vi.fn();
    send('OPEN_DIALOG', { dialog: { content: 'First', onClose } });
    expect(onClose).not.toHaveBeenCalled();
    send(type, { dialog });
    expect(onClose).toHaveBeenCalledOnce();
    expect(snapshot()).toMatchObject({ value: { dialog: dialog ? 'open' : 'closed' }, context: { dialog } });
  });
});

describe('notices', () => {
  it('are all cleared, but for the one to keep', () => {
    const { show, send, shown, snapshot } = start();
    show('Deleted');
    show('Expired', { id: 'session' });
    send('OPEN_DIALOG', { dialog: { content: 'Sure?' } });
    send('CLEAR', { keep: 'session' });
    expect(shown()).toEqual(['Expired']);
    expect(snapshot().value.dialog).toBe('closed');
  });

  it('can reach every state', () => {
    const events = [
      { type: 'SHOW_MESSAGE', options: { message: 'Saved' } },
      { type: 'OPEN_DIALOG', dialog: { content: '' } },
    ];
    expect(unreachedStates(noticesMachine, { events })).toEqual([]);
  });
});
