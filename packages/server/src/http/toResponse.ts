import type { Reply } from '@dashloom/core/internal/backend';

/** Types that a browser shows and never runs. SVG can hold scripts, which the sandbox below stops. */
const inertType =
  /^((image|audio|video|font)\/[\w.+-]+|application\/(pdf|json|zip|vnd\.[\w.-]+)|text\/(plain|csv|calendar|vcard))(;[^,]*)?$/i;

export function toResponse({ status, headers, body }: Reply): Response {
  // Compression would otherwise copy each reply to add its "Vary".
  const sent: Record<string, string> = { ...headers, 'Cache-Control': 'no-store', Vary: 'Accept-Encoding' };
  if (headers['Content-Disposition']) {
    sent['Content-Security-Policy'] = "sandbox; default-src 'none'";
    if (!inertType.test(headers['Content-Type'] ?? '')) sent['Content-Type'] = 'application/octet-stream';
  }
  return new Response(body, { status, headers: sent });
}
