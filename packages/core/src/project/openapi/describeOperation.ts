import { takesWriteKey } from '../../api/takesWriteKey';
import { takesApiTokens } from '../../api/tokenAccess';
import { propertiesOf, requiredOf } from '../../manifest/dataSchemas';
import type { JsonObject } from '../../manifest/json';
import type { ResolvedEndpoint, ResolvedPlugin } from '../../manifest/resolved';
import { describeAccess } from './describeAccess';
import type { SchemaComponents } from './SchemaComponents';
import { asJson, parameterRef, responseRef } from './sharedComponents';

export interface Subject {
  plugin: ResolvedPlugin;
  components: SchemaComponents;
  name: string;
  endpoint: ResolvedEndpoint;
  description?: string;
  /** Whether the backend has API tokens at all. */
  hasTokens: boolean;
}

const listParameters = new Map([
  ['limit', 'The most items to answer with. Without it, all of them.'],
  ['offset', 'How many items to pass over.'],
  ['sort', 'Fields, separated by commas, with `-` before those that descend.'],
  ['q', 'Words that an item must all hold, whatever their case and accents.'],
]);

const anyFile = { '*/*': {} };

function schemaOf({ plugin, components, name }: Subject, part: 'body' | 'reply'): unknown {
  return components.convert(plugin.schemas[`${name}.${part}`] ?? {}, `${name}.${part}`);
}

function parametersOf(
  { plugin, components, name, endpoint }: Subject,
  inPath: Map<string, string>,
): JsonObject[] {
  const query = plugin.schemas[`${name}.query`];
  const declared = Object.entries(propertiesOf(query)).map(([key, { description, ...schema }]) => ({
    name: inPath.get(key) ?? key,
    in: inPath.has(key) ? 'path' : 'query',
    required: inPath.has(key) || requiredOf(query).includes(key),
    description: description ?? (endpoint.list ? listParameters.get(key) : undefined),
    schema: components.convert(schema, `${name}.query`),
  }));
  return [
    ...declared,
    parameterRef('TimeZone'),
    ...(endpoint.method === 'GET' ? [] : [parameterRef('Prefer')]),
    ...(takesWriteKey(plugin.id, name, endpoint) ? [parameterRef('IdempotencyKey')] : []),
    ...(endpoint.takes === 'file' ? [parameterRef('FileName')] : []),
  ];
}

function successOf(subject: Subject): JsonObject {
  const { gives, list } = subject.endpoint;
  if (gives === 'file') {
    const fileName = { description: "The file's name.", schema: { type: 'string' } };
    return {
      description: "The file's bytes.",
      headers: { 'Content-Disposition': fileName },
      content: anyFile,
    };
  }
  if (list) {
    const total = {
      description: 'How many items all pages hold.',
      required: true,
      schema: { type: 'integer' },
    };
    return {
      description: 'One page of the list.',
      headers: { 'X-Total-Count': total },
      content: asJson({ type: 'array', items: schemaOf(subject, 'reply') }),
    };
  }
  return gives
    ? { description: 'The reply.', content: asJson(schemaOf(subject, 'reply')) }
    : { description: 'Done. The reply has no body.' };
}

function bodyOf(subject: Subject): JsonObject | undefined {
  const { takes } = subject.endpoint;
  if (takes === 'file')
    return { required: true, description: "The file's bytes, with its own Content-Type.", content: anyFile };
  return takes && { required: true, content: asJson(schemaOf(subject, 'body')) };
}

/** "openCount" is "Open count". */
function inWords(name: string): string {
  return name
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

/** `inPath` has the parameters that this form of the path holds, each with the name that it has there. */
export function describeOperation(
  subject: Subject,
  operationId: string,
  inPath: Map<string, string>,
): JsonObject {
  const { method, permission, takes, queryTypes } = subject.endpoint;
  const takesTokens =
    subject.hasTokens && takesApiTokens({ pluginId: subject.plugin.id, name: subject.name });
  const isWrite = method !== 'GET';
  return {
    operationId,
    tags: [subject.plugin.id],
    summary: inWords(subject.name),
    ...describeAccess(permission, takesTokens, subject.description),
    parameters: parametersOf(subject, inPath),
    requestBody: bodyOf(subject),
    responses: {
      200: successOf(subject),
      400: responseRef('Invalid'),
      401: responseRef('Unauthorized'),
      ...((isWrite || permission.length > 0 || subject.hasTokens) && { 403: responseRef('Forbidden') }),
      ...((takes === 'json' || Object.keys(queryTypes).length > 0) && { 404: responseRef('NotFound') }),
      ...(isWrite && { 409: responseRef('Conflict') }),
      ...(takes && { 413: responseRef('TooLarge') }),
      ...(takesWriteKey(subject.plugin.id, subject.name, subject.endpoint) && {
        422: responseRef('KeyReused'),
      }),
      default: responseRef('Failure'),
    },
  };
}
