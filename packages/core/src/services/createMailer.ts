import type { ApiTypes, Caller } from '../api/contract';
import { recipientsOf, type Mailer, type MailMessage } from '../api/Mailer';
import type { Store } from '../api/store/Store';
import { Call } from './Call';
import { reportTo } from './Host';

export function createMailer(call: Call, pluginId: string, user?: Caller): Mailer<Store<ApiTypes['models']>> {
  const { surroundings } = call;
  const { post } = surroundings;
  function explain(cause: unknown): string {
    reportTo(surroundings, `A mail of the plugin "${pluginId}" was not sent.`, cause);
    return cause instanceof Error ? cause.message : String(cause);
  }
  async function attempt(message: MailMessage): Promise<{ error?: string; accepted: string[] }> {
    if (!post) return { error: 'No mail server is configured.', accepted: [] };
    try {
      const { refused = [] } = (await post.send(message)) ?? {};
      const accepted = recipientsOf(message).filter((address) => !refused.includes(address));
      if (refused.length === 0) return { accepted };
      return { accepted, error: explain(new Error(`The mail server refused ${refused.join(', ')}.`)) };
    } catch (cause) {
      return { error: explain(cause), accepted: [] };
    }
  }
  return {
    isConfigured: !!post,
    isDemo: !post && surroundings.app.backend.kind === 'mock',
    send(message, storeOutcome) {
      call.followUps.push(async () => {
        const outcome = await attempt(message);
        if (storeOutcome)
          await Call.run(surroundings, async (next) =>
            storeOutcome({ store: await next.store(pluginId, user), ...outcome }),
          );
      });
    },
  };
}
