import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { whenDue } from './whenDue';

const HOUR = 3_600_000;
let tab: EventTarget & { hidden: boolean };
const claim = vi.fn<() => Promise<void>>();

beforeEach(() => {
  vi.useFakeTimers();
  tab = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('document', tab);
  claim.mockReset().mockResolvedValue();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('asks nothing until the wait is over, even if it is started again', async () => {
  const next = { wait: HOUR };
  const stop = whenDue(next, claim);
  await vi.advanceTimersByTimeAsync(HOUR - 1);
  stop();
  whenDue(next, claim);
  expect(claim).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(claim).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

it('catches up after the device has slept, and tries again after a failure', async () => {
  claim.mockRejectedValueOnce(new Error('Offline'));
  whenDue({ wait: HOUR }, claim);
  vi.setSystemTime(Date.now() + HOUR);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(claim).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(HOUR);
  expect(claim).toHaveBeenCalledTimes(2);
});

it('leaves a reminder alone until its tab is in view', () => {
  tab.hidden = true;
  whenDue({ wait: 0 }, claim);
  expect(claim).not.toHaveBeenCalled();
  tab.hidden = false;
  tab.dispatchEvent(new Event('visibilitychange'));
  expect(claim).toHaveBeenCalledOnce();
});
