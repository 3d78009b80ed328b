import type { ApiTypes, Caller } from '../api/contract';
import type { Mailer } from '../api/Mailer';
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
  return {
    isConfigured: !!post,
    send(message, storeOutcome) {
      call.followUps.push(async () => {
        const error = post
          ? await post.send(message).then(() => undefined, explain)
          : 'No mail server is configured.';
        if (storeOutcome)
          await Call.run(surroundings, async (next) =>
            storeOutcome({ store: await next.store(pluginId, user), error }),
          );
      });
    },
  };
}
