import type { TFunction } from 'i18next';
import { ApiError, type FieldError } from '../api/ApiError';

/** Words a failure for the user. An ApiError is the text `errors.<code>`, or its message where there is none. */
export function describeError(t: TFunction, error: unknown): string {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { code, message, limit, usedBy, requestId } = error;
  if (usedBy) {
    const { plugin, title, names } = usedBy;
    const place = t(title, { ns: plugin, defaultValue: title });
    return t('errors.inUse', { place: names.length > 0 ? `${place} (${names.join(', ')})` : place });
  }
  const reason = t(`errors.${code}`, {
    defaultValue: message,
    reason: message,
    limit,
    kilobytes: (limit ?? 0) / 2 ** 10,
    megabytes: (limit ?? 0) / 2 ** 20,
  });
  return requestId ? t('errors.withRequestId', { reason, requestId }) : reason;
}

export function describeFieldError(t: TFunction, { code, message, limit }: FieldError): string {
  return t(`validation.${code}`, { defaultValue: message, limit, count: limit });
}
