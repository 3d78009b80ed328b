import type { ApiDocument, ApiParameter } from '../../api/ApiDocument';
import { isObject, type JsonObject } from '../../manifest/json';
import { fieldsOf, resolved, variantsOf, type Operation } from './readDocument';

const byFormat: Record<string, string | undefined> = {
  date: '2030-01-31',
  'date-time': '2030-01-31T09:00:00Z',
  email: 'ada@example.com',
};

/** "boardId" is "BOARD_ID". */
const placeholder = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase();

/** A value of the schema's shape, with only the fields that it requires. */
function exampleOf(document: ApiDocument, given: JsonObject, name: string, depth = 0): unknown {
  const schema = resolved(document, given);
  const within = (inner: unknown, innerName = name): unknown =>
    depth < 4 ? exampleOf(document, isObject(inner) ? inner : {}, innerName, depth + 1) : null;
  const stated = schema.default ?? schema.const ?? (Array.isArray(schema.enum) ? schema.enum[0] : undefined);
  if (stated !== undefined) return stated;
  const [type] = [schema.type ?? (schema.properties && 'object')].flat();
  if (!type && variantsOf(schema)[0]) return within(variantsOf(schema)[0]);
  if (type === 'array') return [within(schema.items)];
  if (type === 'boolean') return true;
  if (type === 'number' || type === 'integer') return schema.minimum ?? 1;
  if (type !== 'object') return byFormat[schema.format as string] ?? placeholder(name);
  const required = fieldsOf(document, schema).filter((field) => field.required);
  return Object.fromEntries(required.map((field) => [field.name, within(field.schema, field.name)]));
}

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** A command for a POSIX shell. What is in capitals is for the user to fill in. */
export function curlLine(document: ApiDocument, operation: Operation, origin: string): string {
  const { method, path, security, parameters = [], requestBody, responses } = operation;
  const query = parameters
    .map((parameter) => resolved<ApiParameter>(document, parameter))
    .filter((parameter) => parameter.in === 'query' && parameter.required)
    .map(({ name, schema }) => [name, String(exampleOf(document, schema, name))]);
  const address = [
    new URL(document.servers[0].url, origin).href.replace(/\/$/, ''),
    path.replace(/\{(\w+)\}/g, (_all, name: string) => placeholder(name)),
    query.length > 0 ? `?${new URLSearchParams(query).toString()}` : '',
  ].join('');
  const variable = security.some(({ apiToken }) => apiToken) ? 'DASHLOOM_TOKEN' : 'ACCESS_TOKEN';
  const json = requestBody?.content?.['application/json']?.schema;
  const { content = {} } = resolved(document, responses[200] ?? {});
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${quoted(address)}`,
    security.length > 0 && `-H "Authorization: Bearer $${variable}"`,
    json && `-H 'Content-Type: application/json'`,
    json && `-d ${quoted(JSON.stringify(exampleOf(document, json, 'value')))}`,
    requestBody && !json && `-H 'Content-Type: TYPE' -H 'Content-Disposition: attachment; filename="FILE"'`,
    requestBody && !json && '--data-binary @FILE',
    content['*/*'] && '-o FILE',
    content['text/event-stream'] && '--no-buffer',
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}
