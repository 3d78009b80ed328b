/** A typed web address with a name for it. Any other scheme, such as "javascript:", gives nothing. */
export function readLink(typed: string): { url: string; name: string } | undefined {
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed);
  const address = hasScheme ? typed : `https://${typed}`;
  if (/\s/.test(typed) || !URL.canParse(address)) return undefined;
  const { protocol, href, host, pathname } = new URL(address);
  if (!/^https?:$/.test(protocol) || !(hasScheme || host.includes('.'))) return undefined;
  return { url: href, name: host + pathname.replace(/\/$/, '') };
}
