import { API_TOKEN_PREFIX } from '../../api/apiTokenPrefix';
import type { JsonObject } from '../../manifest/json';

const text = (description: string): JsonObject => ({ type: 'string', description });

export const asJson = (schema: unknown): JsonObject => ({ 'application/json': { schema } });

const fieldError = {
  type: 'object',
  required: ['code', 'message'],
  properties: {
    code: text('The rule that was broken, such as `required` or `maxLength`.'),
    message: text("Follows the field's name. It is shown where `code` has no translation."),
    limit: { type: 'number', description: "The rule's bound, where it has one." },
  },
};

/** Every plugin's schemas have a "." in their names, so this cannot clash. */
export const errorSchemas = {
  Error: {
    type: 'object',
    required: ['error'],
    properties: {
      error: {
        type: 'object',
        required: ['code', 'message'],
        properties: {
          code: text(
            'Such as `invalid`, `unauthorized`, `forbidden`, `notFound`, `conflict` or `duplicate`.',
          ),
          message: text('Shown where `code` has no translation.'),
          fields: {
            type: 'object',
            description: "By the field's dotted path.",
            additionalProperties: fieldError,
          },
          current: {
            description: 'On a `conflict`, the record as it now stands. On `keyReused`, the first reply.',
          },
          usedBy: {
            type: 'object',
            description: 'On `inUse`, the resource that refers to the record, and some of its records.',
            properties: {
              plugin: { type: 'string' },
              title: { type: 'string' },
              names: { type: 'array', items: { type: 'string' } },
            },
          },
          limit: { type: 'number', description: 'On a 413, the most bytes that are taken.' },
          requestId: text('On a 5xx, what the log knows the request by. The screens show it.'),
        },
      },
    },
  },
};

const refusal = (description: string): JsonObject => ({
  description,
  content: asJson({ $ref: '#/components/schemas/Error' }),
});

export const responses = {
  Invalid: refusal('A parameter, a header or the body is not valid.'),
  Unauthorized: refusal('The token is not valid, or one is needed and none was sent.'),
  Forbidden: refusal(
    'The caller may not do this (`forbidden`), or their API token may not (`readOnlyToken`, `tokenScope`, `sessionOnly`).',
  ),
  NotFound: refusal('A record that the call names does not exist, or is out of reach of the caller.'),
  Conflict: refusal(
    'The `version` sent is stale (`conflict`), the id or a value is taken (`duplicate`, `notUnique`), a reference forbids it (`inUse`, `linkGone`), or the write is stored already (`alreadyDone`).',
  ),
  KeyReused: refusal('Another write is already stored with this `Idempotency-Key`.'),
  TooLarge: refusal('The body is over the size limit.'),
  Failure: {
    ...refusal(
      'Any other refusal, such as 429 for too many attempts, 500 for a fault, or 503 without a database.',
    ),
    headers: {
      'Retry-After': { description: 'On a 429, the seconds to wait.', schema: { type: 'integer' } },
    },
  },
};

const header = (name: string, description: string, example: string): JsonObject => ({
  name,
  in: 'header',
  description,
  schema: { type: 'string' },
  example,
});

export const parameters = {
  TimeZone: header('X-Time-Zone', "The caller's time zone, which decides what today is.", 'Europe/Istanbul'),
  Prefer: header(
    'Prefer',
    'With `return=minimal`, a write that would answer with a whole list may leave the list out.',
    'return=minimal',
  ),
  IdempotencyKey: header(
    'Idempotency-Key',
    [
      'Up to 255 characters that name this write, so that it is safe to repeat for a day.',
      'Once a write of the caller is stored with the key, the same request gets the same reply and changes nothing.',
      'Another request with the key gets 422 `keyReused`, with the first reply in `error.current`.',
      'Where the first reply was not kept, as one with a secret is not, both get 409 `alreadyDone`.',
      'A refused write leaves the key free.',
      'To an API on another origin, the app sends the key as `idempotency-key=KEY` in `Prefer` instead.',
    ].join(' '),
    '8e03978e40d543e8bc936894a57f9324',
  ),
  FileName: header('Content-Disposition', "The file's name.", "attachment; filename*=UTF-8''report.pdf"),
};

export const securitySchemes = {
  bearer: { type: 'http', scheme: 'bearer', description: 'The `access_token` that signing in gives.' },
  apiToken: {
    type: 'http',
    scheme: 'bearer',
    bearerFormat: `${API_TOKEN_PREFIX}…`,
    description:
      "An API token, from the user menu or from `dashloom token add`. It has its owner's roles, and may be read-only or limited to some plugins.",
  },
};

export const parameterRef = (name: keyof typeof parameters): JsonObject => ({
  $ref: `#/components/parameters/${name}`,
});

export const responseRef = (name: keyof typeof responses): JsonObject => ({
  $ref: `#/components/responses/${name}`,
});
