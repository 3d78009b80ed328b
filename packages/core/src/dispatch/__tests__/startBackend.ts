import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { mapValues } from '../../manifest/json';
import { resolveApp } from '../../manifest/resolveApp';
import { createMirage } from '../../browser/createMirage';
import { MirageDriver } from '../../browser/MirageDriver';
import { loadBackendApp } from '../../project/loadBackendApp';
import { QUEUE } from '../../store/tasks/StoredTask';
import { TaskRunner } from '../../tasks/TaskRunner';
import { createBackend } from '../createBackend';
import * as coreHandlers from '../../endpoints/handlers';
import { portableHasher } from '../../accounts/passwords';
import * as coreSeed from '../../endpoints/seed';

const readCore = (file) => JSON.parse(readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8'));

function coreSource() {
  const value = readCore('plugin.json');
  const named = [value.api.endpoints, ...Object.values(value.models).map(({ schema }) => schema)];
  const documents = named
    .filter((file) => typeof file === 'string')
    .map((file) => [file, { file, value: readCore(file) }]);
  return { file: 'core/plugin.json', value, documents: Object.fromEntries(documents) };
}

const text = { type: 'string' };
const get = (path, more = {}) => ({ method: 'GET', path, ...more });
const post = (path, more = {}) => ({ method: 'POST', path, ...more });

const endpoints = {
  one: get(':id', { reply: { $ref: 'task' } }),
  list: get('', {
    list: true,
    query: { properties: { done: { type: 'boolean' } } },
    reply: { $ref: 'task' },
  }),
  add: post('', { body: { $ref: 'task.draft' }, reply: { $ref: 'task' } }),
  edit: post('edit', { body: { $ref: 'task.patch' }, reply: { $ref: 'task' } }),
  found: get('found', { list: true, reply: { $ref: 'task' } }),
  sifted: get('sifted', { list: true, reply: { $ref: 'task' } }),
  exportTasks: get('export', { reply: { format: 'file' } }),
  editAndList: post('edit-and-list', {
    body: { $ref: 'task.patch' },
    reply: { type: 'array', items: { $ref: 'task' } },
  }),
  recount: post('recount', { reply: { type: 'object' } }),
  context: get('context'),
  person: get('people/:id'),
  others: get('others'),
  addressee: get('addressees/:email'),
  report: get('report', { auth: 'admin' }),
  broken: post('broken'),
  upload: post('files', { body: { format: 'file' } }),
  notify: post('notify', { body: { type: 'object' } }),
  download: get('files/:id', { reply: { format: 'file' } }),
  stream: get('files/:id/twice', { reply: { format: 'file' } }),
};

const handlers = {
  one: ({ store, query }) => store.task.get(query.id),
  list: ({ store, query }) => store.task.page(query, { where: { done: query.done } }),
  add: ({ store, body }) => store.task.insert(body),
  edit: ({ store, body }) => store.task.update(body.id, body),
  found: async ({ store, query }) => ({
    items: await store.task.find(query),
    total: await store.task.count(),
  }),
  async sifted({ store, query }) {
    const items = (await store.task.find()).filter(({ id }) => id.includes(query.q ?? ''));
    return { items, total: items.length };
  },
  async exportTasks({ store }) {
    const bytes = new TextEncoder().encode(JSON.stringify((await store.task.page({})).items));
    return { name: 'tasks.json', type: 'application/json', bytes };
  },
  async editAndList({ store, body, prefersMinimal }) {
    await store.task.update(body.id, body);
    return prefersMinimal ? [] : store.task.find();
  },
  recount: async ({ store }) => ({ count: (await store.task.find()).length }),
  context: ({ user, today, timeZone, prefersMinimal }) => ({ user, today, timeZone, prefersMinimal }),
  person: ({ people, query }) => people.get(query.id).catch(() => ({ name: 'Unknown' })),
  others: async ({ people, user }) => ({
    ids: (await people.list({ except: user.id })).map(({ id }) => id),
    counts: [
      await people.count(),
      await people.count({ except: user.id }),
      await people.count({ search: 'isik' }),
    ],
  }),
  addressee: async ({ people, query }) => ({ id: (await people.withEmail(query.email))?.id }),
  report: () => undefined,
  async broken({ store }) {
    await store.task.insert({ title: 'Half' });
    throw new Error('A detail that stays on the backend');
  },
  async notify({ store, body, mailer }) {
    const { id } = await store.task.insert({ id: 'mail', title: 'Sending' });
    mailer.send({ to: [body.to].flat(), subject: 'Hello', text: '' }, ({ store: later, error, accepted }) =>
      later.task.update(id, { title: error ?? 'Sent', notes: accepted.join() }),
    );
    if (body.fail) await store.task.get('missing');
  },
  upload: ({ store, body }) => store.blobs.put(body),
  download: ({ store, query }) => store.blobs.get(query.id),
  stream: ({ query }) => ({
    name: 'twice.txt',
    type: 'text/plain',
    async *pieces({ readBlob }) {
      yield* readBlob(query.id);
      yield ' ☕ ';
      yield* readBlob(query.id);
    },
  }),
};

const sampleOf = (id) => ({
  samples: { perUser: ({ store }) => store.task.insert({ id: 'sample', title: `Sample of ${id}` }) },
});

function pluginSource(more, id) {
  const schema = {
    required: ['title'],
    properties: { title: text, notes: text, done: { type: 'boolean', default: false } },
  };
  const entry = { model: 'task', title: 'title', excerpt: 'notes', where: { done: false } };
  const value = {
    apiVersion: 1,
    id,
    routes: { main: { path: ':taskId?', component: 'Page.tsx' } },
    models: { task: { scope: 'user', search: ['title', 'notes'], schema } },
    api: { endpoints: 'endpoints.json', handlers: 'handlers.ts', seed: 'seed.ts' },
    contributes: { search: { main: { ...entry, route: 'main', params: { taskId: '{id}' } } } },
    ...more,
  };
  return {
    file: `${id}/plugin.json`,
    value,
    documents: { 'endpoints.json': { file: '', value: { endpoints } } },
  };
}

function loadApp(backend = {}) {
  const plugins = { tasks: {}, audit: { auth: 'admin' } };
  const { app, problems } = resolveApp(
    [{ file: 'app.json', value: { apiVersion: 1, backend, plugins: mapValues(plugins, () => ({})) } }],
    {
      core: coreSource(),
      ...mapValues(plugins, pluginSource),
    },
  );
  expect(problems).toEqual([]);
  return loadBackendApp(app, async (file) => {
    const [id] = file.split('/');
    if (file.endsWith('mailLink.ts')) return import('../../tasks/mailLink');
    if (file.endsWith('seed.ts')) return id === 'core' ? coreSeed : sampleOf(id);
    return id === 'core' ? coreHandlers : handlers;
  });
}

/** Core with two plugins of tasks: "tasks" for everyone, and "audit" for admins. */
export const backendApp = loadApp();

export function clientOf(connection, token?) {
  async function send(method, path, body, headers) {
    const response = await connection.fetch(`/api/${path}`, {
      method,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    });
    const reply = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: reply ? JSON.parse(reply) : undefined,
    };
  }
  return {
    token,
    get: (path, headers?) => send('GET', path, undefined, headers),
    post: (path, body?, headers?) => send('POST', path, body, headers),
  };
}

/** With `mail`, a mail server takes every message but those to "nobody@…". */
export function startBackend({
  samples = true,
  backend,
  mail = false,
}: { samples?: boolean; backend?: object; mail?: boolean } = {}) {
  const mirage = createMirage();
  const clock = { now: new Date('2026-01-06T12:00:00Z') };
  const [announced, outbox] = [[], []];
  const followUps: Promise<void>[] = [];
  async function send(message) {
    if (message.to[0].startsWith('nobody@')) throw new Error('No such mailbox');
    outbox.push(message);
    return { refused: message.to.filter((address) => address.startsWith('nobody@')) };
  }
  const workers = new TaskRunner(() => host);
  const host = {
    app: backend ? loadApp(backend) : backendApp,
    driver: new MirageDriver(mirage),
    samples,
    announce({ audiences }) {
      announced.push(Object.fromEntries(audiences));
      if (audiences.has(QUEUE)) followUps.push(workers.drain());
    },
    workers,
    now: () => clock.now,
    ...(backend && { hasher: { ...portableHasher, cost: 4 } }),
    track: (work) => followUps.push(work),
    ...(mail && {
      report: () => undefined,
      post: {
        send,
        text: (key, _language, { values }) => `${key} ${values.link}`,
        title: 'App',
        homeUrl: () => 'https://app.example/',
      },
    }),
  };
  const network = { address: '192.0.2.1' };
  const mount = (changes = {}) =>
    mirage.mount(
      createBackend({ ...host, ...changes }).map((route) => ({
        ...route,
        handle: (request, params) =>
          route.handle(request, params, backend && network.address).finally(() => Promise.all(followUps)),
      })),
    );
  mount();
  const guest = clientOf(mirage);
  const withToken = (token) => clientOf(mirage, token);
  const signIn = async (name, password = name) =>
    withToken((await guest.post('auth', { email: name, password })).body.access_token);
  return { mirage, host, restart: mount, network, outbox, clock, announced, guest, withToken, signIn };
}
