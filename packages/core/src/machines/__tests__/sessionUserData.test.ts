import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { later, remembering, sessionOf, start } from './startSession';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('shows changed user data at once, and reports how saving it went', async () => {
  const jwt = remembering(sessionOf('ada'));
  const { context, send, reports } = await start({ jwt });
  const update = { type: 'UPDATE_USER_DATA', data: { shortcuts: ['todo'] } };
  await send(update);
  expect(context().session.user.data).toEqual({ displayName: 'ada', shortcuts: ['todo'] });
  expect(jwt.saveUserData).toHaveBeenCalledWith(update.data, context().session);
  jwt.saveUserData.mockRejectedValueOnce(new Error('Full'));
  await send(update);
  expect(reports.slice(-2)).toEqual(['jwt saved', 'jwt saveFailed']);
});

describe("a change of the user's data that is refused", () => {
  const refusing = (isRefused) =>
    start({
      jwt: remembering(sessionOf('ada'), {
        async saveUserData(data) {
          await later(10, undefined);
          if (isRefused(data)) throw new Error('No');
        },
      }),
    });
  const rename = (displayName, onEnd?) => ({ type: 'UPDATE_USER_DATA', data: { displayName }, onEnd });

  it.each([
    [['one'], 'two'],
    [['two'], 'one'],
    [['one', 'two'], 'ada'],
  ])('goes back to what is saved, where %j fail', async (refused, kept) => {
    const { send, context } = await refusing(({ displayName }) => refused.includes(displayName));
    await send(rename('one'), rename('two'));
    expect(context().session.user.data.displayName).toBe('two');
    await vi.advanceTimersByTimeAsync(10);
    expect(context().session.user.data.displayName).toBe(kept);
  });

  it('gives a form the reason, in place of a message', async () => {
    const { send, reports } = await refusing(() => true);
    const onEnd = vi.fn();
    await send(rename('one', onEnd));
    await vi.advanceTimersByTimeAsync(10);
    expect(onEnd).toHaveBeenCalledWith(new Error('No'));
    expect(reports).not.toContain('jwt saveFailed');
  });
});
