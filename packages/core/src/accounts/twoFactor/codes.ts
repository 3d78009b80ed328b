import { Secret, TOTP } from 'otpauth';
import { digest } from '../expiring';

const RECOVERY_CODES = 10;
/** Too many to guess even from a stolen hash, so a fast one will do. */
const RECOVERY_BYTES = 10;

/** Without the spaces and hyphens that codes are shown with, and in Latin digits where a keyboard has Arabic ones. */
const plain = (code: string): string =>
  code
    .replace(/[\s-]/g, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .toLowerCase();

export const newKey = (): string => new Secret({ size: 20 }).base32;

export const newRecoveryCodes = (): string[] =>
  Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: RECOVERY_BYTES }).base32.toLowerCase().replace(/(.{4})(?!$)/g, '$1-'),
  );

export const recoveryHash = (code: string): string => digest(plain(code));

/** The half minute that a code is for. The one before and the one after count too, for a clock that is off. */
export function stepOf(key: string, code: string, now: Date): number | undefined {
  const [token, timestamp] = [plain(code), now.getTime()];
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret: key });
  const delta = totp.validate({ token, timestamp, window: 1 });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}
