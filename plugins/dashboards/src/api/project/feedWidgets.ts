import { Validator, type Schema } from '@cfworker/json-schema';
import { invalid } from '@dashloom/core/api';
import declared from '../../../endpoints.json' with { type: 'json' };
import type { Handler } from '../generated';

/** Without a base of their own, schemas are named after the page's address, and clash with it. */
const BASE = 'dashloom:/schemas/';

/** Named as the call's body, the schema of feeds would be compiled into code that the home page loads. */
function assertFeeds(feeds: object): void {
  const validator = new Validator({ $id: BASE, $ref: 'feeds' }, '2019-09');
  for (const [name, schema] of Object.entries(structuredClone(declared.schemas)))
    validator.addSchema(schema as Schema, BASE + name);
  const { errors } = validator.validate(feeds);
  // Each fault is also reported on everything that holds it.
  const [fault] = errors.toSorted(
    (a, b) => b.instanceLocation.split('/').length - a.instanceLocation.split('/').length,
  );
  if (!fault) return;
  const field = decodeURI(fault.instanceLocation).replace('#', 'feeds').replaceAll('/', '.');
  const cause =
    errors.find(
      ({ instanceLocation, keyword }) => instanceLocation === fault.instanceLocation && keyword !== '$ref',
    ) ?? fault;
  const message =
    cause.keyword === 'false' ? 'is not a known key' : `is refused: ${cause.error.replace(/\.$/, '')}`;
  throw invalid({
    [field]: { code: cause.keyword === 'false' ? 'additionalProperties' : cause.keyword, message },
  });
}

export const feedWidgets: Handler<'feedWidgets'> = async ({ store, body }) => {
  const project = await store.project.get(body.projectId);
  const feeds = Object.fromEntries(
    Object.entries({ ...project.feeds, ...body.feeds }).filter(([, data]) => data !== null),
  );
  assertFeeds(feeds);
  await store.project.update(project.id, { feeds });
};
