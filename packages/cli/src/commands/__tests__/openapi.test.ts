import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createDataAjv, loadProject } from '@dashloom/core/internal';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { openapi } from '../openapi';

const text = { type: 'string' };
const file = { format: 'file' };
const component = (name) => ({ $ref: `#/components/schemas/${name}` });

const lead = {
  definitions: {
    point: { type: 'array', items: [{ type: 'number' }, text], additionalItems: false },
    unused: text,
  },
  properties: {
    place: { $ref: '#/definitions/point' },
    nickname: { type: 'string', nullable: true },
    // Neither a field with a keyword's name nor a default is a schema.
    definitions: { type: 'object', default: { items: [], definitions: 1 } },
    tree: { $ref: 'tree' },
    label: { $ref: 'tree#/properties/label' },
  },
  dependencies: { place: ['nickname'], tree: { required: ['label'] } },
};

const endpoints = {
  schemas: {
    tree: { type: 'object', properties: { label: text, children: { type: 'array', items: { $ref: '#' } } } },
    unreached: text,
  },
  endpoints: {
    leads: {
      description: 'Lists the leads.',
      method: 'GET',
      path: 'leads/:region?',
      list: true,
      query: {
        required: ['stage'],
        properties: { stage: { enum: ['new', 'won'], description: 'How far along.' } },
      },
      reply: { $ref: 'lead' },
    },
    removeLead: { method: 'DELETE', path: 'leads/:id', auth: 'staff' },
    addLead: { method: 'POST', path: 'leads', auth: 'guest', body: { $ref: 'lead.draft' } },
    convert: { method: 'POST', path: 'convert', auth: 'onlyGuest', body: file, reply: file },
  },
};

const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-openapi-'));
afterAll(() => rmSync(folder, { recursive: true }));

function configWith(config = {}, pluginConfig = {}) {
  const write = (name, value) => writeFileSync(path.join(folder, name), JSON.stringify(value));
  mkdirSync(path.join(folder, 'crm'), { recursive: true });
  write('crm/plugin.json', {
    apiVersion: 1,
    id: 'crm',
    description: 'Leads and deals',
    models: { lead: { scope: 'shared', schema: lead } },
    api: { endpoints: './endpoints.json', handlers: './handlers.ts' },
  });
  write('crm/endpoints.json', endpoints);
  const handlers = Object.keys(endpoints.endpoints).map((name) => `export function ${name}() {}`);
  writeFileSync(path.join(folder, 'crm/handlers.ts'), handlers.join('\n'));
  const plugins = { crm: { from: './crm', ...pluginConfig } };
  write('app.json', { apiVersion: 1, backend: { kind: 'server' }, plugins, ...config });
  return path.join(folder, 'app.json');
}

function printed(config) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    openapi({ config });
    return JSON.parse(log.mock.calls[0][0]);
  } finally {
    log.mockRestore();
  }
}

const operationsOf = ({ paths }) => Object.values(paths).flatMap((methods) => Object.values(methods));
const declaredParameters = ({ parameters }) =>
  parameters.filter(({ name }) => name).map((each) => `${each.in} ${each.name}${each.required ? '!' : ''}`);

describe.each([
  ['the default app', () => 'config/app.json'],
  ['an app with unusual schemas and paths', configWith],
])('the document of %s', (_name, config) => {
  it('is valid OpenAPI 3.1, with every endpoint once and no schema that nothing reaches', async () => {
    const document = printed(config());
    const validator = new Validator();
    expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
    expect(validator.version).toBe('3.1');
    const ids = operationsOf(document).map(({ operationId }) => operationId);
    expect(ids).toEqual([...new Set(ids)]);
    for (const plugin of Object.values(loadProject(config()).app.plugins))
      for (const name of Object.keys(plugin.endpoints)) expect(ids).toContain(`${plugin.id}_${name}`);
    const referred = JSON.stringify(document).match(/(?<=#\/components\/schemas\/)[^"]+/g);
    expect(new Set(referred)).toEqual(new Set(Object.keys(document.components.schemas)));
  });
});

describe('the document', () => {
  const document = printed(configWith());
  const { paths } = document;

  it('describes a list with its parameters, its items and its total', () => {
    const { get } = paths['/api/crm/leads'];
    expect(get).toMatchObject({ tags: ['crm'], description: 'Lists the leads.\n\nNeeds a signed-in user.' });
    expect(document.tags).toContainEqual({ name: 'crm', description: 'Leads and deals' });
    expect(declaredParameters(get).join()).toBe(
      'query region,query limit,query offset,query sort,query q,query stage!',
    );
    expect(get.responses[200]).toMatchObject({
      headers: { 'X-Total-Count': { schema: { type: 'integer' } } },
      content: { 'application/json': { schema: { type: 'array', items: component('crm.lead') } } },
    });
  });

  it('has one path for each form of an address, whatever its parameters are called', () => {
    const { get, delete: remove } = paths['/api/crm/leads/{region}'];
    expect([get.operationId, declaredParameters(get)[0]]).toEqual(['crm_leads_region', 'path region!']);
    expect(declaredParameters(remove)).toEqual(['path region!']);
    expect(Object.keys(remove.responses).join()).toBe('200,400,401,403,404,409,422,default');
  });

  it('describes files and headers', () => {
    const { requestBody, responses, parameters } = paths['/api/crm/convert'].post;
    expect([requestBody.content, responses[200].content]).toEqual([{ '*/*': {} }, { '*/*': {} }]);
    const headers = parameters.map(({ $ref }) => document.components.parameters[path.basename($ref)].name);
    expect(headers).toEqual(['X-Time-Zone', 'Prefer', 'Idempotency-Key', 'Content-Disposition']);
  });

  it('says who may make each call', () => {
    const removal = (each) => each.paths['/api/crm/leads/{region}'].delete;
    expect(removal(document)).toMatchObject({
      security: [{ bearer: [] }, { apiToken: [] }],
      'x-roles': [['admin', 'staff']],
    });
    expect(removal(printed(configWith({}, { auth: 'admin' }))).description).toBe(
      'Needs the role `admin` or `staff`, and also the role `admin`.',
    );
    expect(paths['/api/crm/leads'].post.security).toEqual([{}, { bearer: [] }, { apiToken: [] }]);
    expect(paths['/api/core/tokens'].post.security).toEqual([{ bearer: [] }]);
    expect(paths['/api/crm/convert'].post.security).toEqual([]);
  });

  it("has schemas that accept just what the app's own validators do", () => {
    const { components } = document;
    const converted = new Ajv2020({ strict: false }).compile({ ...component('crm.lead.draft'), components });
    const original = createDataAjv(loadProject(configWith()).app.plugins.crm.schemas).getSchema('lead.draft');
    for (const [value, isValid] of [
      [{ place: [1, 'a'], nickname: null }, true],
      [{ place: ['a', 1], nickname: null }, false],
      [{ place: [1, 'a', 2], nickname: null }, false],
      [{ place: [1, 'a'] }, false],
      [{ tree: { children: [{ label: 'a' }] }, label: 'b' }, true],
      [{ tree: { children: [{ label: 7 }] }, label: 'b' }, false],
      [{ tree: {} }, false],
      [{ label: 7 }, false],
    ] as const)
      expect([converted(value), original(value)], JSON.stringify(value)).toEqual([isValid, isValid]);
    const { properties } = components.schemas['crm.lead'];
    expect(properties.definitions).toEqual(lead.properties.definitions);
    expect(properties.nickname).toEqual({ type: ['string', 'null'] });
    expect(components.schemas['crm.lead']).toMatchObject({ dependentRequired: { place: ['nickname'] } });
  });

  it.each([
    [{ backend: { kind: 'mock' } }, '/', false],
    [{ publicPath: '/admin/' }, '/admin', true],
    [{ backend: { kind: 'remote', url: 'https://api.example.com/v1/' } }, 'https://api.example.com/v1', true],
  ])('of %j is served from %s, and has events: %s', (config, url, hasEvents) => {
    const other = printed(configWith(config));
    expect(other.servers).toEqual([{ url }]);
    expect(!!other.paths['/api/core/events']?.get.responses[200].content['text/event-stream']).toBe(
      hasEvents,
    );
  });
});
