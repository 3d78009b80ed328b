const LONGEST_SLEEP = 30_000;

/** A reply's wait counts from when it was first seen, since the device's clock may differ from the server's. */
const deadlines = new WeakMap<object, number>();

/** Runs `claim` once the wait is over and the tab is in view, and again later if it fails. Returns a way to stop. */
export function whenDue(next: { wait?: number }, claim: () => Promise<void>): () => void {
  const deadline = deadlines.get(next) ?? Date.now() + (next.wait ?? Infinity);
  deadlines.set(next, deadline);
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  // One long timer would be late after the device has slept, so short ones look at the clock.
  function sleep(time: number): void {
    if (!listening.signal.aborted) timer = setTimeout(check, Math.min(time, LONGEST_SLEEP));
  }

  function check(): void {
    clearTimeout(timer);
    const left = deadline - Date.now();
    if (left > 0) sleep(left);
    // A hidden tab would take the reminder from one that is being looked at.
    else if (!document.hidden) claim().catch(() => sleep(LONGEST_SLEEP));
  }

  if (deadline < Infinity) {
    document.addEventListener('visibilitychange', check, { signal: listening.signal });
    check();
  }
  return () => {
    listening.abort();
    clearTimeout(timer);
  };
}
