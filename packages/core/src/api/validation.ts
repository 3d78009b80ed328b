import type { ErrorObject } from 'ajv';
import { invalid, type FieldError } from './ApiError';

/** A compiled JSON schema. It fills in defaults as it checks. */
export interface Validator {
  (value: unknown): boolean;
  errors?: ErrorObject[] | null;
}

function toFieldError({ keyword, params, message = 'is not valid' }: ErrorObject): FieldError {
  const { limit, format, pattern } = params as { limit?: number; format?: string; pattern?: string };
  // "At least one character" and "not only spaces" both mean "fill this in" to a person.
  if (keyword === 'required' || (keyword === 'minLength' && limit === 1) || pattern === '\\S') {
    return { code: 'required', message: 'is required' };
  }
  if (keyword === 'additionalProperties') return { code: keyword, message: 'is not a known field' };
  return { code: format ?? keyword, message, limit };
}

/** The first fault of each field, by its dotted path. */
export function fieldErrors(validate: Validator, value: unknown): Record<string, FieldError> | undefined {
  if (validate(value)) return undefined;
  const fields = new Map<string, FieldError>();
  for (const error of validate.errors ?? []) {
    const key = (error.params.missingProperty ?? error.params.additionalProperty ?? []) as string | [];
    const path = error.instancePath.split('/').slice(1).concat(key).join('.');
    if (!fields.has(path)) fields.set(path, toFieldError(error));
  }
  return Object.fromEntries(fields);
}

export function assertValid(validate: Validator | undefined, value: unknown): void {
  const fields = validate && fieldErrors(validate, value);
  if (fields) throw invalid(fields);
}
