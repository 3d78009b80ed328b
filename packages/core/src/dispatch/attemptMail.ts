import { ApiError } from '../api/ApiError';
import { recipientsOf, type MailMessage, type MailOutcome, type MailRefusal } from '../api/Mailer';
import type { StoredTask } from '../store/tasks/StoredTask';
import { Call, type CallSurroundings } from './Call';
import { causeInWords } from './causeInWords';
import { reportTo, type Post } from './Host';
import { chargeMails, outsiders, refundMails } from './mailQuota';

export const NO_MAIL_SERVER = 'No mail server is configured.';

const failure = (error: string, isTemporary: boolean): MailOutcome => ({
  error,
  isTemporary,
  accepted: [],
  refusals: [],
});

function inWords(address: string, refusals: MailRefusal[]): string {
  const refusal = refusals.find((each) => each.address === address);
  if (!refusal) return `The mail server refused ${address}.`;
  return refusal.isTemporary
    ? `The mail server cannot take it for ${address} just now (${refusal.reply}).`
    : `The mail server refused ${address} for good (${refusal.reply}).`;
}

async function offer(post: Post, message: MailMessage, id: string): Promise<MailOutcome> {
  try {
    const { refused = [], refusals = [] } = (await post.send(message, id)) ?? {};
    return {
      accepted: recipientsOf(message).filter((address) => !refused.includes(address)),
      refusals,
      isTemporary: refusals.some(({ isTemporary }) => isTemporary),
      error: refused.map((address) => inWords(address, refusals)).join(' ') || undefined,
    };
  } catch (cause) {
    return failure(causeInWords(cause), true);
  }
}

/** Offers a task's mail once, within the quota of whoever caused it. `paid` have been charged for already. */
export async function attemptMail(
  surroundings: CallSurroundings,
  { id, plugin, by }: StoredTask,
  message: MailMessage,
  paid: string[],
): Promise<MailOutcome> {
  const { post } = surroundings;
  if (!post) return failure(NO_MAIL_SERVER, false);
  // Core's own links have rate limits of their own.
  const payer = plugin === 'core' ? undefined : by;
  const charged = new Set(paid.map((address) => address.toLowerCase()));
  let outside: string[] = [];
  try {
    if (payer)
      await Call.run(surroundings, async (call) => {
        outside = await outsiders(call, recipientsOf(message));
        await chargeMails(call, payer, outside.filter((address) => !charged.has(address)).length);
      });
  } catch (cause) {
    if (cause instanceof ApiError && cause.code === 'mailQuota') return failure(cause.message, false);
    throw cause;
  }
  const outcome = await offer(post, message, id);
  if (outcome.error)
    reportTo(surroundings, `A mail of the plugin "${plugin}" was not sent.`, new Error(outcome.error));
  // A mail server that is down must not use up the day.
  if (payer && outcome.accepted.length === 0 && outside.length > 0)
    await Call.run(surroundings, (call) => refundMails(call, payer, outside.length));
  return outcome;
}
