const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

function decode(entity: string, name: string): string {
  if (!name.startsWith('#')) return Object.hasOwn(entities, name) ? (entities[name] as string) : entity;
  const code = Number(`0${name.slice(1)}`);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/** The words of some HTML, for searches, excerpts and text-only readers. A server has no DOM to ask. */
export function htmlToText(html: string): string {
  return html
    .replace(/<(style|script|title)\b[^]*?(<\/\1>|$)/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/<(br|\/(p|div|li|tr|h\d|blockquote))\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(#?\w+);/g, decode)
    .trim();
}
