// Values as text whose plain order is the store's order, so that both databases compare and index them alike.
// All of this is part of the stored format.
import { isObject, type JsonObject, type Row, type Scalar } from '@dashloom/core/internal/server';

/** Each type's values start with its tag, and sort before its end. */
export const TYPE_RANGES = { boolean: ['b', 'c'], number: ['n', 'o'], string: ['s', 't'] } as const;
/** Starts a list, and sorts after every scalar. An object's JSON starts with "{", which sorts later still. */
export const NOT_SCALAR = 'x';
/** The length of a number's tag and bits, which its decimal form follows. */
export const NUMBER_PREFIX = 17;
export const SORT_KEYS = '$sortKeys';

const ESCAPE = '\u0001';
const FIRST_DIGIT = 2;
/** No escaped text holds it. */
export const SEPARATOR = '\u0006';
// oxlint-disable-next-line no-control-regex
const [UNSTORABLE, ESCAPED] = [/[\u0000-\u0006\p{Surrogate}]/gu, /\u0001([\u0002-\u0005]{8})/g];
// oxlint-disable-next-line no-control-regex
const MAY_BE_UNSTORABLE = /[\u0000-\u0006\ud800-\udfff]/;

/**
 * Neither database holds NUL or half of a surrogate pair. The escape's digits stand for nothing else, so a search
 * for a part of a text cannot match inside one.
 */
export function escapeText(text: string): string {
  if (!MAY_BE_UNSTORABLE.test(text)) return text;
  return text.replace(UNSTORABLE, (unit) => {
    const digits = unit.charCodeAt(0).toString(4).padStart(8, '0');
    return ESCAPE + digits.replace(/\d/g, (digit) => String.fromCharCode(FIRST_DIGIT + Number(digit)));
  });
}

export function unescapeText(text: string): string {
  if (!text.includes(ESCAPE)) return text;
  return text.replace(ESCAPED, (_escape, digits: string) =>
    String.fromCharCode(
      digits.split('').reduce((unit, digit) => unit * 4 + digit.charCodeAt(0) - FIRST_DIGIT, 0),
    ),
  );
}

/** A key that can be written in a JSON path as it stands. */
export function escapeKey(key: string): string {
  if (/^[\w-]*$/.test(key)) return key;
  return key.replace(/[^\w-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const bits = new DataView(new ArrayBuffer(8));

function sortableBits(value: number): string {
  bits.setFloat64(0, Math.abs(value));
  const magnitude = bits.getBigUint64(0);
  return ((1n << 63n) + (value < 0 ? -magnitude : magnitude)).toString(16).padStart(16, '0');
}

export function isScalar(value: unknown): value is Scalar {
  return (typeof value) in TYPE_RANGES && !Number.isNaN(value);
}

export function encodeScalar(value: Scalar): string {
  if (typeof value === 'string') return `s${escapeText(value)}`;
  return typeof value === 'number' ? `n${sortableBits(value)}${value}` : `b${Number(value)}`;
}

export function decodeScalar(text: string): Scalar | null {
  if (text.startsWith('s')) return unescapeText(text.slice(1));
  if (text.startsWith('n')) return Number(text.slice(NUMBER_PREFIX));
  return text.startsWith('b') ? text === 'b1' : null;
}

/** What a list's text includes if the list holds these items in a row. */
export const encodeItems = (items: Scalar[]): string => ['', ...items.map(encodeScalar), ''].join(SEPARATOR);

function encodeValue(value: unknown): string | JsonObject | undefined {
  if (isObject(value)) return encodeObject(value);
  if (Array.isArray(value)) return NOT_SCALAR + encodeItems(value.filter(isScalar));
  return isScalar(value) ? encodeScalar(value) : undefined;
}

function encodeObject(object: JsonObject, entries: [string, unknown][] = []): JsonObject {
  for (const key of Object.keys(object)) entries.push([escapeKey(key), encodeValue(object[key])]);
  return Object.fromEntries(entries);
}

/** The copy of a row's values that queries read. Nulls are left out. */
export function encodeFields({ data, sortKeys }: Row): string {
  return JSON.stringify(encodeObject(data, [[SORT_KEYS, encodeObject(sortKeys)]]));
}
