import { createHash } from 'node:crypto';
import { HEARTBEAT_INTERVAL } from '../../api/Connection';
import type { JsonObject } from '../../manifest/json';
import { signedIn } from '../../manifest/permission';
import { CORE } from '../../manifest/Resolution';
import type { ResolvedApp } from '../../manifest/resolved';
import { readDescriptions } from '../readDescriptions';
import { describeAccess } from './describeAccess';
import { describeOperation, type Subject } from './describeOperation';
import { pathForms } from './pathForms';
import { SchemaComponents } from './SchemaComponents';
import { errorSchemas, parameters, responseRef, responses, securitySchemes } from './sharedComponents';

const conventions = [
  'Every call that the app makes, by plugin.',
  "A record has an `id`, and a `version` that rises with each change. A write that names a stale `version` gets 409; one that names none always applies. A model's `.draft` schema is a new record, and its `.patch` schema an id with the fields to change. A text of the format `blob` is the id of an uploaded file.",
  '`x-roles` holds lists of roles, and the caller needs a role from each. `*` is any role, and an empty list admits only those who are not signed in.',
].join('\n\n');

function describeEvents({ backend }: ResolvedApp): JsonObject {
  const description = [
    'Server-sent events. Each `data:` line is a JSON array of the `<plugin>/<model>` names whose records have changed for the caller, and `*` means everything.',
    `While nothing changes, a comment line comes every ${HEARTBEAT_INTERVAL / 1000} seconds.`,
    ...(backend.events ? [] : ['The app only calls this once `backend.events` is true in its config.']),
  ].join(' ');
  const stream = { schema: { type: 'string' }, example: 'data: ["todo/todo","todo/label"]\n\n' };
  return {
    // An endpoint's id always has a "_".
    operationId: 'events',
    tags: [CORE],
    summary: 'Events',
    ...describeAccess(signedIn, backend.kind !== 'remote', description),
    responses: {
      200: { description: 'A stream that stays open.', content: { 'text/event-stream': stream } },
      401: responseRef('Unauthorized'),
      default: responseRef('Failure'),
    },
  };
}

function describePaths(subjects: Subject[]): Record<string, JsonObject> {
  const paths: Record<string, JsonObject> = {};
  // OpenAPI refuses two paths that differ only in their parameters' names, so the first names them for all.
  const namesByShape = new Map<string, string[]>();
  for (const subject of subjects) {
    const forms = pathForms(subject.endpoint.path);
    for (const { shape, params } of forms) {
      const names = namesByShape.get(shape) ?? params;
      namesByShape.set(shape, names);
      const path = names.reduce((partly, name) => partly.replace('{}', `{${name}}`), shape);
      const optional = params.filter((param) => !forms[0]?.params.includes(param));
      (paths[path] ??= {})[subject.endpoint.method.toLowerCase()] = describeOperation(
        subject,
        [subject.plugin.id, subject.name, ...optional].join('_'),
        new Map(params.map((param, index) => [param, names[index] ?? param])),
      );
    }
  }
  return paths;
}

/** The OpenAPI 3.1 document of an app. Keys that do not apply are `undefined`, which JSON leaves out. */
export function openapiDocument(app: ResolvedApp): JsonObject {
  const hasTokens = app.backend.kind !== 'remote';
  const plugins = Object.values(app.plugins)
    .filter(({ endpoints }) => Object.keys(endpoints).length > 0)
    .map((plugin) => ({
      plugin,
      components: new SchemaComponents(plugin),
      descriptions: readDescriptions(plugin),
    }));
  const paths = describePaths(
    plugins.flatMap(({ plugin, components, descriptions }) =>
      Object.entries(plugin.endpoints).map(([name, endpoint]) => ({
        plugin,
        components,
        name,
        endpoint,
        description: descriptions.endpoints[name],
        hasTokens,
      })),
    ),
  );
  if (app.backend.kind !== 'mock') (paths['/api/core/events'] ??= {}).get = describeEvents(app);
  const reached = plugins.flatMap(({ components }) => Object.entries(components.reached));
  const schemas = { ...errorSchemas, ...Object.fromEntries(reached) };
  // An app has no version of its own. This one changes whenever its API does.
  const version = createHash('sha256')
    .update(JSON.stringify([paths, schemas]))
    .digest('hex')
    .slice(0, 12);
  return {
    openapi: '3.1.0',
    info: { title: `${app.brand.title} API`, version, description: conventions },
    servers: [{ url: app.backend.url || '/' }],
    tags: plugins.map(({ plugin, descriptions }) => ({ name: plugin.id, description: descriptions.plugin })),
    paths,
    components: {
      schemas,
      parameters,
      responses,
      securitySchemes: hasTokens ? securitySchemes : { bearer: securitySchemes.bearer },
    },
  };
}
