import type { Caller } from '../api/contract';
import type { FileData } from '../api/Store';
import { isStreamed, type StreamedFile } from '../api/StreamedFile';
import { readQuery } from './readRequest';
import type { Transaction } from '../store/Driver';
import type { ResolvedEndpoint } from '../manifest/resolved';
import { createLink } from '../accounts/links';
import { countAdmins, findByLogin } from '../accounts/records';
import { Call, surroundingsOf } from './Call';
import { permitted } from './createBackend';
import type { Account, Api, ImportReport } from '../endpoints/generated';
import type { Host } from './Host';
import { identify, signInFirst } from '../accounts/identify';
import { storeRecords, type ImportRequest } from '../endpoints/imports/storeRecords';
import { guest, toCaller } from '../accounts/people';
import { runHandler } from './runHandler';
import { streamFile } from './streamFile';

// What a server and its command line do to a backend, apart from answering requests.

/** Whoever can run a command holds the database, and so may do whatever an admin may. */
const operator: Caller = { ...guest, role: ['admin'] };

/** Migrates and seeds every plugin, core first, in the one transaction. */
export async function prepareAll(host: Host, transaction: Transaction): Promise<void> {
  const call = new Call(surroundingsOf(host), transaction);
  for (const pluginId of Object.keys(host.app.plugins)) await call.prepare(pluginId);
}

export const hasAdmin = async (host: Host): Promise<boolean> =>
  (await Call.run(surroundingsOf(host), (call) => countAdmins(call))) > 0;

/** The path of a new link that creates the first admin, unless there is an admin or passwords are off. */
export function createSetupLink(host: Host): Promise<string | undefined> {
  return Call.run(surroundingsOf(host), async (call) =>
    host.app.backend.passwordsOff || (await countAdmins(call)) > 0
      ? undefined
      : (await createLink(call, { purpose: 'setup' })).path,
  );
}

export async function authenticate(host: Host, authorization: string | null): Promise<Caller> {
  if (!authorization) throw signInFirst();
  return Call.run(surroundingsOf(host), (call) => identify(call, authorization));
}

async function accountNamed(call: Call, login: string): Promise<Account> {
  const account = await findByLogin(await call.coreStore(), login);
  if (!account) throw new Error(`There is no account "${login}". \`dashloom user list\` shows them all.`);
  return account;
}

export interface Operator {
  /** With `login`, the call is made as that account. */
  call: <Name extends keyof Api['endpoints']>(
    name: Name,
    input: Partial<Omit<Api['endpoints'][Name], 'reply'>>,
    login?: string,
  ) => Promise<Api['endpoints'][Name]['reply']>;
  /** The id of the account with this address or user name. */
  accountId(login: string): Promise<string>;
}

/** Runs core's calls in one transaction. */
export function operate<Result>(host: Host, work: (operator: Operator) => Promise<Result>): Promise<Result> {
  return Call.run(surroundingsOf(host), (call) =>
    work({
      call: async (name, input, login) =>
        runHandler(call, login === undefined ? operator : await callerNamed(call, login), {
          ...input,
          pluginId: 'core',
          name,
        }) as Promise<never>,
      accountId: async (login) => (await accountNamed(call, login)).id,
    }),
  );
}

async function callerNamed(call: Call, login: string): Promise<Caller> {
  const account = await accountNamed(call, login);
  return toCaller(account);
}

/** Imports records in one transaction, as the account with this address or else as the operator. */
export function importAs(
  host: Host,
  login: string | undefined,
  records: unknown[],
  settings: Pick<ImportRequest, 'importer' | 'columns' | 'update' | 'rehearse'>,
): Promise<ImportReport> {
  const request = { ...settings, readRecords: async () => structuredClone(records) };
  return Call.run(surroundingsOf(host), async (call) =>
    storeRecords(call, login ? await callerNamed(call, login) : { ...guest, role: host.app.roles }, request),
  );
}

export interface Download extends Omit<FileData, 'bytes'> {
  body: FileData['bytes'] | ReadableStream<FileData['bytes']>;
}

/** Makes a plugin's GET call for a file as the account with this address. `search` is its query, as in an address. */
export async function downloadAs(
  host: Host,
  login: string,
  pluginId: string,
  name: string,
  search: URLSearchParams,
): Promise<Download> {
  const endpoint = host.app.plugins[pluginId]?.endpoints[name] as ResolvedEndpoint;
  const query = readQuery(endpoint, new URL(`dashloom:?${search.toString()}`), {});
  const surroundings = surroundingsOf(host);
  const admit = async (call: Call): Promise<Caller> => permitted(endpoint, await callerNamed(call, login));
  const file = (await Call.run(surroundings, async (call) =>
    runHandler(call, await admit(call), { pluginId, name, query }),
  )) as FileData | StreamedFile;
  const body = isStreamed(file) ? streamFile(file, { surroundings, pluginId, admit }) : file.bytes;
  return { name: file.name, type: file.type, body };
}
