import { isIPv4, isIPv6 } from 'node:net';

/** One subscriber has a whole /64 of IPv6 addresses. */
function network(address: string): string {
  const [head = '', tail = ''] = new URL(`http://[${address.replace(/%.*/, '')}]`).hostname
    .slice(1, -1)
    .split('::');
  const [before, after] = [head, tail].map((part) => part.split(':').filter(Boolean)) as [string[], string[]];
  const groups = [...before, ...Array<string>(8 - before.length - after.length).fill('0'), ...after];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

/** Who is asking. Only the entries that our own proxies added to X-Forwarded-For count: anyone can write the rest. */
export function clientAddress(peer: string, forwardedFor: string | undefined, proxies: number): string {
  if (proxies === 0 && isIPv4(peer)) return peer;
  const hops = [
    ...(forwardedFor ?? '')
      .split(',')
      .map((hop) => hop.trim())
      .filter(Boolean),
    peer,
  ];
  const address = (hops.at(-1 - proxies) ?? hops[0] ?? peer)
    // Some proxies add the port, which differs for each connection.
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(:\d+)?$/i, '$1');
  return isIPv6(address) ? network(address) : address;
}
