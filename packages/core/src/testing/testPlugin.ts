import { fileURLToPath } from 'node:url';
import type { ApiTypes } from '../api/contract';
import type { MailMessage } from '../api/Mailer';
import type { Arguments, CallName, InputOf, ReplyOf } from '../client/apiHooks';
import { sendRequest, type RequestInput } from '../client/sendRequest';
import { createMirage } from '../mock/createMirage';
import { absolutePath } from '../project/paths';
import { createBackend } from '../services/createBackend';
import type { Grant } from '../services/generated';
import { importFile, type TestFile, type TestImport, type TestImportOptions } from './importFile';
import { loadOnce } from './loadOnce';
import { testDriver } from './testDriver';

/** What `testPlugin` takes in place of a config, a clock and a mail server. */
export interface TestOptions<Api extends ApiTypes> {
  /** What app.json would set. */
  options?: Partial<Api['options']>;
  /** False leaves out the plugin's sample data. The demo accounts are always there. */
  samples?: boolean;
  /** The backend's clock. */
  now?: () => Date;
  /** The callers' time zone, UTC by default. */
  timeZone?: string;
  /** Stands in for the mail server. Without it, `mailer.isConfigured` is false. It may refuse some recipients. */
  sendMail?: (message: MailMessage) => Promise<{ refused: string[] } | void> | { refused: string[] } | void;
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
  /** A plain request with this user's token, to the plugin's endpoints or core's. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

export type TestApp<Api extends ApiTypes> = Record<'guest' | 'admin' | 'staff', TestClient<Api>>;

/** Runs one plugin's API on the real core, with empty storage. Replies are checked against their schemas. */
export async function testPlugin<Api extends ApiTypes = ApiTypes>(
  manifest: URL | string,
  { options, samples = true, now, timeZone = 'UTC', sendMail }: TestOptions<Api> = {},
): Promise<TestApp<Api>> {
  const file = absolutePath(typeof manifest === 'string' ? manifest : fileURLToPath(manifest));
  const { id, project, backendApp } = loadOnce(file, options, samples);
  const { app } = project;
  const mirage = createMirage();
  const followUps: Promise<void>[] = [];
  mirage.mount(
    createBackend({
      app: backendApp,
      driver: await testDriver.create(app, mirage),
      samples: true,
      now,
      announce: () => undefined,
      track: (work) => followUps.push(work),
      post: sendMail && {
        send: async (message) => sendMail(message),
        text: (key) => key,
        title: app.brand.title,
        homeUrl: () => '/',
      },
    }),
  );

  function send(plugin: string, name: string, input: RequestInput = {}, token?: string): Promise<unknown> {
    const endpoint = app.plugins[plugin]?.endpoints[name];
    if (!endpoint) throw new Error(`The plugin "${plugin}" declares no endpoint "${name}".`);
    // So that a test sees the outcome of the mail that its call has sent.
    return sendRequest(mirage, endpoint, input, { token, timeZone }).finally(() =>
      Promise.all(followUps.splice(0)),
    );
  }

  async function client(account?: string): Promise<TestClient<Api>> {
    const token =
      account &&
      ((await send('core', 'signIn', { body: { email: account, password: account } })) as Grant).access_token;
    return {
      call: (name: string, input?: RequestInput) => send(id, name, input, token),
      importFile: (...input) =>
        importFile(
          { project, pluginId: id, timeZone, callCore: (name, given) => send('core', name, given, token) },
          ...input,
        ),
      fetch(path, init) {
        const headers = new Headers(init?.headers);
        if (token) headers.set('Authorization', `Bearer ${token}`);
        return mirage.fetch(path, { ...init, headers });
      },
    } as TestClient<Api>;
  }

  return { guest: await client(), admin: await client('admin'), staff: await client('staff') };
}
