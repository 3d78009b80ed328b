import type { JWTPayload, JWTVerifyGetKey } from 'jose';
import type { Identity } from '../api/Admit';
import { ApiError } from '../api/ApiError';

export interface TrustedIssuer {
  issuer: string;
  audience: string;
  /** The address of its JWKS. OpenID discovery finds it by default. */
  keysUrl?: string;
  /** Takes unsigned tokens and no others, as an emulator makes them. Anybody can then sign in as anybody. */
  unsigned?: boolean;
}

interface Signer {
  /** As its tokens spell it. */
  issuer: string;
  keys: JWTVerifyGetKey;
}

const ALGORITHMS = ['RS256', 'PS256', 'ES256'];
const TIMEOUT = 5000;
const CLOCK_TOLERANCE_SECONDS = 30;
/** The faults that are the token's. Any other means that the keys could not be had. */
const tokenFaults = /^ERR_(JWT_|JWS_|JOSE_(ALG|NOT)|JWKS_(NO|MULTIPLE)_MATCHING)/;

const signers = new Map<string, Signer>();
const withoutSlash = (address: string): string => address.replace(/\/$/, '');
const textOf = (claim: unknown): string | undefined =>
  (typeof claim === 'string' && claim.trim()) || undefined;

async function discover(issuer: string): Promise<{ issuer: string; jwks_uri: string }> {
  const response = await fetch(`${withoutSlash(issuer)}/.well-known/openid-configuration`, {
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT),
  });
  if (!response.ok) throw new Error(`It answered ${response.status}.`);
  const found = (await response.json()) as { issuer: string; jwks_uri: string };
  if (withoutSlash(found.issuer) !== withoutSlash(issuer))
    throw new Error(`It calls itself ${found.issuer}.`);
  return found;
}

async function claimsOf(token: string, trusted: TrustedIssuer): Promise<JWTPayload> {
  const { createRemoteJWKSet, jwtVerify, UnsecuredJWT } = await import('jose');
  const { issuer, audience, keysUrl, unsigned } = trusted;
  const rules = { issuer, audience, requiredClaims: ['exp', 'sub'], clockTolerance: CLOCK_TOLERANCE_SECONDS };
  if (unsigned) return UnsecuredJWT.decode(token, rules).payload;

  const id = `${issuer} ${keysUrl}`;
  let signer = signers.get(id);
  if (!signer) {
    const found = keysUrl ? { issuer, jwks_uri: keysUrl } : await discover(issuer);
    const keys = createRemoteJWKSet(new URL(found.jwks_uri), { timeoutDuration: TIMEOUT });
    signers.set(id, (signer = { issuer: found.issuer, keys }));
  }
  return (await jwtVerify(token, signer.keys, { ...rules, issuer: signer.issuer, algorithms: ALGORITHMS }))
    .payload;
}

/** Whom an ID token names, if its algorithm, signature, issuer, audience and expiry all hold. */
export async function verifyIdToken(token: string, trusted: TrustedIssuer): Promise<Identity | undefined> {
  const claims = await claimsOf(token, trusted).catch((error: Error & { code?: string }) => {
    if (tokenFaults.test(error.code ?? '')) return undefined;
    throw new ApiError(
      502,
      'internal',
      `The keys of ${trusted.issuer} could not be fetched: ${error.message}`,
    );
  });
  if (!claims?.iss || typeof claims.sub !== 'string' || !claims.sub) return undefined;
  return {
    // An emulator's users must never reach the accounts of the real issuer's.
    issuer: trusted.unsigned ? `unsigned:${claims.iss}` : claims.iss,
    subject: claims.sub,
    name: [claims.username, claims.name, claims.preferred_username].map(textOf).find(Boolean),
    photoURL: textOf(claims.picture),
    email: textOf(claims.email),
    emailVerified: claims.email_verified === true,
    claims,
  };
}
