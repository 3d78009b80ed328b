import type { TFunction } from 'i18next';
import type { FieldError } from '../../api/ApiError';
import { describeFieldError } from '../../client/describeError';
import { valueAt, type JsonObject } from '../../manifest/json';

export interface PlacedErrors {
  /** By the name of a field on screen. */
  onFields: [name: string, error: { type: string; message: string }][];
  /** What no field on screen can show. */
  elsewhere: string | undefined;
}

/** Gives each error to the field that holds its path, as "tags" holds "tags.2". */
export function placeErrors(
  t: TFunction,
  errors: Record<string, FieldError>,
  names: string[],
  values: JsonObject,
): PlacedErrors {
  const onFields: PlacedErrors['onFields'] = [];
  const elsewhere: string[] = [];
  for (const [path, error] of Object.entries(errors)) {
    // A cleared field is null, which a schema that wants a value calls the wrong type.
    const isCleared = ['type', 'enum'].includes(error.code) && valueAt(values, path.split('.')) === null;
    const code = isCleared ? 'required' : error.code;
    const message = describeFieldError(t, { ...error, code });
    const name = names.find((candidate) => `${path}.`.startsWith(`${candidate}.`));
    if (name) onFields.push([name, { type: code, message }]);
    else elsewhere.push(`${path}: ${message}`);
  }
  return { onFields, elsewhere: elsewhere.join(' ') || undefined };
}
