import { createHash } from 'node:crypto';

/** Scripts come from the site alone, apart from the page's own inline ones, which are allowed by hash. */
export function contentSecurityPolicy(html: string): string {
  const hashes = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    `script-src 'self' ${hashes.join(' ')}`,
    // Emotion writes its styles inline.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
  ].join('; ');
}
