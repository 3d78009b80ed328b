import { fileURLToPath } from 'node:url';
import type { ApiTypes } from '../api/contract';
import type { MailMessage } from '../api/Mailer';
import type { Arguments, CallName, InputOf, ReplyOf } from '../client/apiHooks';
import { sendRequest, type RequestInput } from '../client/sendRequest';
import type { Announcement } from '../browser/hearChanges';
import { createMirage } from '../browser/createMirage';
import { absolutePath } from '../project/paths';
import { Call, surroundingsOf } from '../dispatch/Call';
import { createBackend } from '../dispatch/createBackend';
import type { Grant } from '../endpoints/generated';
import type { Host, Post } from '../dispatch/Host';
import { hashPassword, portableHasher } from '../accounts/passwords';
import { grant } from '../accounts/records';
import { postTexts } from '../project/postTexts';
import { QUEUE } from '../store/tasks/StoredTask';
import { TaskRunner } from '../tasks/TaskRunner';
import { importFile, type TestFile, type TestImport, type TestImportOptions } from './importFile';
import { loadOnce } from './loadOnce';
import type { OpenOptions } from './screen/openPage';
import { testDriver } from './testDriver';

type MailAnswer = Awaited<ReturnType<Post['send']>>;

/** What `testPlugin` takes in place of a config, a clock and a mail server. */
export interface TestOptions<Api extends ApiTypes> {
  /** What app.json would set. */
  options?: Partial<Api['options']>;
  /** More keys of app.json, such as `home`, or `plugins` for others to turn on. */
  config?: object;
  /** The config's `backend`. With `{ kind: 'server' }`, the server's guards and limits hold. */
  backend?: { kind?: 'mock' | 'server'; limits?: Record<string, number> };
  /** The config's `roles`. By default, the role groups of the nearest config/app.json above the manifest. */
  roles?: Record<string, string[]>;
  /** False leaves out the plugin's sample data. The demo accounts are always there. */
  samples?: boolean;
  /** The environment variables that its sources name. They need `backend: { kind: 'server' }`. */
  env?: Record<string, string>;
  /** The backend's clock. */
  now?: () => Date;
  /** The callers' time zone, UTC by default. */
  timeZone?: string;
  /** Stands in for the mail server. Without it, `mailer.isConfigured` is false. It may refuse some recipients. */
  sendMail?: (message: MailMessage) => Promise<MailAnswer> | MailAnswer;
  /** Stands in for the webhooks' receivers, and fails an attempt by throwing. Without it, they are not sent. */
  sendWebhook?: (webhook: { id: string; urlFrom: string; body: unknown }) => unknown;
}

/** Calls the plugin as one user: the `guest`, `admin` or `staff` of `testPlugin`. */
export interface TestClient<Api extends ApiTypes> {
  /** Rejects with an ApiError if refused. */
  call<Name extends CallName<Api>>(
    name: Name,
    ...input: Arguments<InputOf<Api, Name>>
  ): Promise<ReplyOf<Api, Name>>;
  /** Reads a file with the plugin's importer for it, and stores its records. */
  importFile(file: TestFile, options?: TestImportOptions): Promise<TestImport>;
  /** Shows the app at this address in the test's DOM, signed in as this user, until the test ends or opens another. */
  open(address: string, options?: OpenOptions): Promise<void>;
  /** A plain request with this user's token, to the plugin's endpoints or core's. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

export type TestApp<Api extends ApiTypes> = Record<'guest' | 'admin' | 'staff', TestClient<Api>> & {
  /** The client of an account with these roles. Its id is the roles joined by ".", and its address `<id>@example.org`. */
  withRole: (...roles: [string, ...string[]]) => Promise<TestClient<Api>>;
  /** Runs the tasks and jobs that are due now, or as if it were `at`. Calls run the due tasks too, but no job. */
  runTasks: (at?: Date) => Promise<void>;
};

/** Runs one plugin's API on the real core, with empty storage. Replies are checked against their schemas. */
export async function testPlugin<Api extends ApiTypes = ApiTypes>(
  manifest: URL | string,
  {
    options,
    config,
    backend,
    roles,
    samples = true,
    env,
    now,
    timeZone = 'UTC',
    sendMail,
    sendWebhook,
  }: TestOptions<Api> = {},
): Promise<TestApp<Api>> {
  const file = absolutePath(typeof manifest === 'string' ? manifest : fileURLToPath(manifest));
  const { id, project, backendApp } = loadOnce(file, options, samples, backend, config, roles);
  const { app } = project;
  const mirage = createMirage();
  const followUps: Promise<void>[] = [];
  const listeners = new Set<(announcement: Announcement) => void>();
  const workers: TaskRunner = new TaskRunner(() => host);
  const host: Host = {
    app: backendApp,
    driver: await testDriver.create(app, mirage),
    samples: true,
    env,
    now,
    announce({ audiences }) {
      for (const hear of listeners) hear([...audiences]);
      if (audiences.has(QUEUE)) followUps.push(workers.drain(({ kind }) => kind !== 'job'));
    },
    track: (work) => followUps.push(work),
    post: sendMail && { ...postTexts(project, () => '/'), send: async (message) => sendMail(message) },
    sendWebhook:
      sendWebhook &&
      (async ({ id: webhookId, urlFrom, body }) => {
        await sendWebhook({ id: webhookId, urlFrom, body: JSON.parse(body) });
      }),
    workers,
  };
  mirage.mount(createBackend(host));

  function send(plugin: string, name: string, input: RequestInput = {}, token?: string): Promise<unknown> {
    const endpoint = app.plugins[plugin]?.endpoints[name];
    if (!endpoint) throw new Error(`The plugin "${plugin}" declares no endpoint "${name}".`);
    // So that a test sees what the call's tasks and mail have done.
    return sendRequest(mirage, endpoint, input, { token, timeZone }).finally(() =>
      Promise.all(followUps.splice(0)),
    );
  }

  function client(token?: string): TestClient<Api> {
    return {
      call: (name: string, input?: RequestInput) => send(id, name, input, token),
      importFile: (...input) =>
        importFile(
          { project, pluginId: id, timeZone, callCore: (name, given) => send('core', name, given, token) },
          ...input,
        ),
      open: async (address, given) =>
        (await import('./screen/openPage')).openPage(
          { project, backendApp, mirage, listeners, token },
          address,
          given,
        ),
      fetch(path, init) {
        const headers = new Headers(init?.headers);
        if (token) headers.set('Authorization', `Bearer ${token}`);
        return mirage.fetch(path, { ...init, headers });
      },
    } as TestClient<Api>;
  }

  async function signIn(name: string): Promise<TestClient<Api>> {
    const granted = app.backend.passwordsOff
      ? await Call.run(surroundingsOf(host), async (call) =>
          grant(
            call,
            await (await call.coreStore()).account.update(name, { provider: 'test', subject: name }),
          ),
        )
      : ((await send('core', 'signIn', { body: { email: name, password: name } })) as Grant);
    return client(granted.access_token);
  }

  async function addAccount(role: string[]): Promise<TestClient<Api>> {
    const name = role.join('.');
    const username = name.toLowerCase();
    const passwordHash = await hashPassword(name, { ...portableHasher, cost: 4 });
    const account = { id: name, username, email: `${username}@example.org`, displayName: name, role };
    await Call.run(surroundingsOf(host), async (call) =>
      (await call.coreStore()).account.insert({ ...account, passwordHash }),
    );
    return signIn(name);
  }

  // A clock of their own, since moving the backend's would end the clients' sessions.
  async function runTasks(at?: Date): Promise<void> {
    await Promise.all(followUps.splice(0));
    await new TaskRunner(() => (at ? { ...host, now: () => at } : host)).drain();
    await Promise.all(followUps.splice(0));
  }

  const demo = { admin: await signIn('admin'), staff: await signIn('staff') };
  const byRoles = new Map<string, TestClient<Api> | Promise<TestClient<Api>>>(Object.entries(demo));
  async function withRole(...role: string[]): Promise<TestClient<Api>> {
    if (role.length === 0 || !role.every((name) => typeof name === 'string' && name))
      throw new Error("withRole takes the names of one or more roles, as in withRole('sales', 'support').");
    const key = role.join();
    const made = byRoles.get(key) ?? addAccount(role);
    byRoles.set(key, made);
    return made;
  }

  return { guest: client(), ...demo, withRole, runTasks };
}
