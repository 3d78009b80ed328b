import { recipientsOf } from '../api/Mailer';
import { attemptMail } from '../dispatch/attemptMail';
import { surroundingsOf } from '../dispatch/Call';
import type { StoredMail } from '../dispatch/createMailer';
import type { Host } from '../dispatch/Host';
import type { OutcomeListener } from '../store/StoreContext';
import { fileId, type StoredTask } from '../store/tasks/StoredTask';
import type { Ending } from './Ending';

/** Offers a mail to those who lack it. A retry by the clock leaves out those who were refused for good, and an admin's does not. */
export async function sendStoredMail(
  host: Host,
  task: StoredTask,
  listener?: OutcomeListener,
): Promise<Ending> {
  const stored = task.payload as StoredMail;
  const refused = task.attempts > 1 ? (stored.refused ?? []) : [];
  const lacking = recipientsOf(stored.message);
  const attachments = await host.driver.transaction(
    async (transaction) => {
      const files = [];
      for (const [index, file] of stored.attachments.entries())
        files.push({ ...file, bytes: (await transaction.getBytes(fileId(task, index))) ?? new Uint8Array() });
      return files;
    },
    { mostlyReads: true },
  );
  const message = {
    ...stored.message,
    ...(refused.length > 0 && { recipients: lacking.filter((address) => !refused.includes(address)) }),
    ...(attachments.length > 0 && { attachments }),
  };
  const outcome = await attemptMail(surroundingsOf(host), task, message, stored.paid);
  await listener?.(outcome);

  const left = lacking.filter((address) => !outcome.accepted.includes(address));
  if (left.length === 0) return {};
  const forGood = outcome.refusals.flatMap(({ address, isTemporary }) => (isTemporary ? [] : address));
  return {
    error: outcome.error ?? `The mail server refused ${left.join(', ')} for good.`,
    isFinal: !outcome.isTemporary,
    payload: {
      ...stored,
      message: { ...stored.message, recipients: left },
      // A mail that reached nobody has been given back to the quota.
      paid: outcome.accepted.length > 0 ? left : [],
      refused: [...refused, ...forGood],
    } satisfies StoredMail,
  };
}
