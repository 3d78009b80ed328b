import { afterEach, expect, it, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { FileRefusal } from '../../transfer/Importer';
import { importMachine } from '../importMachine';

const rehearsal = { parts: ['a'], report: { added: 2, duplicates: [], refused: [] }, duration: 1000 };

function start(changes = {}) {
  const effects = {
    read: vi.fn(async () => ({})),
    rehearse: vi.fn(async () => rehearsal),
    store: vi.fn(async () => undefined),
    discard: vi.fn(),
    ...changes,
  };
  const actor = createActor(importMachine, { input: effects }).start();
  actor.send({ type: 'CHOOSE', files: ['file'] });
  return { actor, effects, reach: (state) => waitFor(actor, (snapshot) => snapshot.matches(state)) };
}

afterEach(() => vi.useRealTimers());

it('keeps a question after it is answered, until another file is chosen', async () => {
  const question = { name: 'decimal', choices: [] };
  const read = async (_files, { decimal }) =>
    decimal ?? Promise.reject(new FileRefusal({ code: 'decimal' }, question));
  const { actor, reach } = start({ read });
  await reach('refused');
  actor.send({ type: 'ANSWER', answers: { decimal: 'comma' } });
  expect((await reach('ready')).context).toMatchObject({ questions: [question], error: undefined });
  actor.send({ type: 'CHOOSE', files: ['other'] });
  expect(actor.getSnapshot().context).toMatchObject({ questions: [], answers: {} });
});

it.each(['ANSWER', 'CANCEL'])('discards what it has staged on %s', async (type) => {
  const { actor, effects, reach } = start();
  await reach('ready');
  actor.send({ type, answers: {} });
  expect(effects.discard.mock.calls).toEqual([[rehearsal]]);
});

it('stops a reading that an answer has outdated', () => {
  const { actor, effects } = start({ read: vi.fn(() => new Promise(() => undefined)) });
  actor.send({ type: 'ANSWER', answers: {} });
  expect(effects.read.mock.calls.map(([, , signal]) => signal.aborted)).toEqual([true, false]);
});

it('cannot import a file that would add nothing', async () => {
  const { reach } = start({ rehearse: async () => ({ ...rehearsal, report: { added: 0 } }) });
  expect((await reach('ready')).can({ type: 'IMPORT' })).toBe(false);
});

it('shows progress while it stores, and cannot be left meanwhile', async () => {
  const { actor, reach } = start({ store: () => new Promise(() => undefined) });
  await reach('ready');
  vi.useFakeTimers();
  actor.send({ type: 'IMPORT' });
  const progressAfter = (time) => vi.advanceTimersByTime(time) && actor.getSnapshot().context.progress;
  expect([progressAfter(500), progressAfter(5000)]).toEqual([0.5, 0.95]);
  expect(actor.getSnapshot().can({ type: 'CANCEL' })).toBe(false);
});

it('checks again after a failure, and then closes', async () => {
  const { actor, reach } = start({
    store: vi.fn().mockRejectedValueOnce(new Error('Away')).mockResolvedValue(undefined),
  });
  for (const [state, type] of [
    ['ready', 'IMPORT'],
    ['failed', 'RETRY'],
    ['ready', 'IMPORT'],
  ]) {
    await reach(state);
    actor.send({ type });
  }
  expect((await reach('closed')).status).toBe('done');
});
