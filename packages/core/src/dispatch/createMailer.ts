import type { ApiTypes, Caller } from '../api/contract';
import { recipientsOf, type Mailer, type MailMessage, type MailOutcome } from '../api/Mailer';
import { newId } from '../api/newId';
import type { FileData, Store } from '../api/Store';
import { Call } from './Call';
import { reportTo } from './Host';

/** The payload of a mail's task. */
export interface StoredMail {
  message: MailMessage;
  /** Their bytes are the task's files. */
  attachments: Omit<FileData, 'bytes'>[];
  /** The outside mailboxes that have been charged for already. */
  paid: string[];
  /** Those that the mail server has refused for good. */
  refused?: string[];
}

export function createMailer(call: Call, pluginId: string, user?: Caller): Mailer<Store<ApiTypes['models']>> {
  const { surroundings } = call;
  const { post } = surroundings;
  /** The outside mailboxes that this call has paid for, and not yet mailed. */
  const reserved = new Set<string>();

  return {
    isConfigured: !!post,
    isDemo: !post && surroundings.app.backend.kind === 'mock',
    async reserve(addresses) {
      if (!post || !user || pluginId === 'core') return;
      // The browser sends no mail, and need not load this.
      const { chargeMails, outsiders } = await import('./mailQuota');
      const added = (await outsiders(call, addresses)).filter((address) => !reserved.has(address));
      await chargeMails(call, user.id, added.length);
      for (const address of added) reserved.add(address);
    },
    send({ attachments = [], ...message }, storeOutcome) {
      const payload: StoredMail = {
        message: structuredClone(message),
        attachments: attachments.map(({ name, type }) => ({ name, type })),
        paid: recipientsOf(message).filter((address) => reserved.delete(address.toLowerCase())),
      };
      const listener = async (outcome: MailOutcome): Promise<unknown> =>
        Call.run(surroundings, async (next) =>
          storeOutcome?.({ store: await next.store(pluginId, user), ...outcome }),
        ).catch((error: unknown) => reportTo(surroundings, "A mail's outcome could not be stored.", error));
      call.changes.tasks.push({
        task: { id: newId(), plugin: pluginId, kind: 'mail', name: '', payload, by: user?.id },
        files: attachments.map(({ bytes }) => bytes),
        listener: storeOutcome && listener,
      });
    },
  };
}
