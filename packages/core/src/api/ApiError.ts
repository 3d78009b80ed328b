/** One fault for `invalid`. Its `message` follows the field's name, as in "must be positive". */
export interface FieldError {
  /** The screens show the translation of `validation.<code>`, and `message` where there is none. */
  code: string;
  message: string;
  limit?: number;
}

export interface ErrorDetails {
  /** By the field's dotted path. */
  fields?: Record<string, FieldError>;
  /** On a conflict, the record as it now stands. */
  current?: unknown;
  /** On a 429, the seconds until the call may be made again. */
  retryAfter?: number;
  /** On a 413, the most bytes that are taken. */
  limit?: number;
  /** Where a record cannot be removed: the title of the resource that refers to it, and some of its records. */
  usedBy?: { plugin: string; title: string; names: string[] };
  /** On a server's 5xx, what its log knows the request by. */
  requestId?: string;
}

/** A refusal that a handler throws and that the client throws again. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  declare readonly status: number;
  /** The screens show the translation of `errors.<code>`, and `message` where there is none. */
  declare readonly code: string;
  declare readonly fields: ErrorDetails['fields'];
  declare readonly current: unknown;
  declare readonly retryAfter: number | undefined;
  declare readonly limit: number | undefined;
  declare readonly usedBy: ErrorDetails['usedBy'];
  declare readonly requestId: string | undefined;

  constructor(status: number, code: string, message: string, details: ErrorDetails = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.fields = details.fields;
    this.current = details.current;
    this.retryAfter = details.retryAfter;
    this.limit = details.limit;
    this.usedBy = details.usedBy;
    this.requestId = details.requestId;
  }
}

/** A 404 to throw, which the screens show as "not found" with no retry. `kind` is a noun, such as "folder". */
export function notFound(kind: string, id: string | number): ApiError {
  return new ApiError(404, 'notFound', `There is no ${kind} "${id}".`);
}

/** Nothing in place of a 404. Any other failure is thrown on. */
export function unlessMissing<Item>(reading: Promise<Item>): Promise<Item | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  });
}

/** A 400 to throw, with a fault for each field by its dotted path. A form shows each on its field. */
export function invalid(fields: Record<string, FieldError>): ApiError {
  const faults = Object.entries(fields).map(([field, { message }]) => `${field || 'The request'} ${message}`);
  return new ApiError(400, 'invalid', `${faults.join('; ')}.`, { fields });
}
