import { ApiError } from '../api/ApiError';
import { dateIn } from '../api/calendarDate';
import { surroundingsOf, type CallSurroundings } from '../dispatch/Call';
import { causeInWords } from '../dispatch/causeInWords';
import { reportTo, type Host } from '../dispatch/Host';
import type { OutcomeListener } from '../store/StoreContext';
import type { StoredTask } from '../store/tasks/StoredTask';
import { STOPPING, type Cutoff } from './Cutoff';
import type { Ending } from './Ending';
import type { Lane } from './lanes';
import { mailOfTrigger } from './mailOfTrigger';
import { MOST_ATTEMPTS } from './queue';
import { runModule } from './runModule';
import { sendStoredMail } from './sendStoredMail';

/** Refusals that another try may not meet. */
const passing = [408, 409, 429];

async function run(host: Host, task: StoredTask, { entry }: Lane, cutoff: Cutoff): Promise<Ending> {
  function surroundingsNow(): CallSurroundings {
    const own = surroundingsOf(host);
    const { timeZone = own.timeZone } = entry;
    const today = dateIn(own.now, timeZone);
    return { ...own, timeZone, today, taskDepth: task.depth };
  }
  if (entry.mail) return mailOfTrigger(surroundingsNow(), task, entry.model ?? '', entry.mail);
  if (!entry.webhook) {
    if (!entry.load) return { error: 'The manifest no longer gives it a module.', isFinal: true };
    return runModule(surroundingsNow, task, (await entry.load()).default, cutoff);
  }
  if (!host.sendWebhook) return { shown: JSON.stringify(task.payload, null, 2) };
  const { signal } = cutoff;
  await host.sendWebhook({ id: task.id, body: JSON.stringify(task.payload), ...entry.webhook, signal });
  return {};
}

/** Makes one attempt at a task, within its time limit. It never rejects. */
export async function perform(
  host: Host,
  task: StoredTask,
  lane: Lane,
  cutoff: Cutoff,
  listener?: OutcomeListener,
): Promise<Ending> {
  if (task.attempts > MOST_ATTEMPTS)
    return { error: 'The server went away during its last attempt.', isFinal: true };
  const { signal } = cutoff;
  const { timeLimit } = lane.entry;
  const late = new ApiError(504, 'timeLimit', `It did not end within its time limit of ${timeLimit} s.`);
  const timer = setTimeout(() => cutoff.abort(late), timeLimit * 1000);
  try {
    if (task.kind === 'mail') return await sendStoredMail(host, task, listener);
    const aborted = new Promise<never>((_resolve, reject) => signal.addEventListener('abort', reject));
    return await Promise.race([run(host, task, lane, cutoff), aborted]);
  } catch (thrown) {
    const error: unknown = signal.aborted ? signal.reason : thrown;
    if (error === STOPPING) return { isInterrupted: true };
    if (error instanceof ApiError)
      return { error: causeInWords(error), isFinal: error.status < 500 && !passing.includes(error.status) };
    reportTo(host, `The ${task.kind} "${task.name}" of the plugin "${task.plugin}" failed.`, error);
    return { error: causeInWords(error) };
  } finally {
    clearTimeout(timer);
  }
}
