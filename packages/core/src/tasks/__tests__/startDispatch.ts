import { testPlugin } from '../../testing/testPlugin';

export const manifest = new URL('../../../../../e2e/fixtures/dispatch/plugin.json', import.meta.url);

/** `receiver.fail` and `mailServer.answer` may be replaced. */
export async function startDispatch({ start = '2027-01-06T12:00:00Z', ...options } = {}) {
  const clock = { now: new Date(start) };
  const [hooks, mails] = [[], []];
  const receiver = { fail: () => undefined };
  const mailServer = { answer: () => undefined };
  const app = await testPlugin(manifest, {
    now: () => new Date(start),
    sendWebhook: (hook) => receiver.fail(hooks.push(hook)),
    sendMail: (message) => mailServer.answer(message, mails.push(message)),
    ...options,
  });
  async function core(path: string, body?, client = app.admin) {
    const init = body && {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'Content-Type': 'application/json' },
    };
    const response = await client.fetch(`/api/core/${path}`, init);
    if (!response.ok) throw new Error(`${response.status}`);
    return response.json().catch(() => undefined);
  }
  return {
    ...app,
    hooks,
    mails,
    receiver,
    mailServer,
    core,
    tasks: async (list = 'pending') =>
      (await core(`tasks?list=${list}`)).filter(({ status }) => status !== 'scheduled'),
    make: (body?) => app.admin.call('parcelsCreate', { body: { name: 'Vase', ...body } }),
    change: ({ id }, body) => app.admin.call('parcelsUpdate', { query: { id }, body }),
    run: (body) => app.admin.call('run', { body }),
    names: async () => (await app.admin.call('parcelsList')).items.map(({ name }) => name).toSorted(),
    /** Moves the tasks' clock on, by seconds or to an instant, and runs what is then due. */
    wait: (time: number | string) => {
      clock.now = new Date(typeof time === 'string' ? time : clock.now.getTime() + time * 1000);
      return app.runTasks(clock.now);
    },
  };
}
