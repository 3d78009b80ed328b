import { scryptAsync } from '@noble/hashes/scrypt.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { newId } from '../api/newId';
import { sameSecret } from './tokens';

async function hashWith(password: string, cost: number, salt: string): Promise<string> {
  const key = await scryptAsync(password.normalize('NFKC'), salt, { N: 2 ** cost, r: 8, p: 1, dkLen: 32 });
  return `scrypt$${cost}$${salt}$${bytesToHex(key)}`;
}

/** The hash names its own cost (log2 of scrypt's N), so that the default can rise without locking anyone out. */
export function hashPassword(password: string, cost = 15): Promise<string> {
  return hashWith(password, cost, newId(16));
}

export async function passwordMatches(password: string, hash: string): Promise<boolean> {
  const [, cost, salt = ''] = hash.split('$');
  return sameSecret(await hashWith(password, Number(cost), salt), hash);
}
