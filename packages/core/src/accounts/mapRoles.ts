import type { Identity, RoleMapping } from '../api/Admit';
import { valueAt } from '../manifest/json';

/** A namespaced name such as "https://acme.com/app" has dots of its own, so the longest name is tried first. */
function claimAt(holder: unknown, path: string): unknown {
  const parts = path.split('.');
  for (let length = parts.length; length > 0; length--) {
    const value = valueAt(holder, [parts.slice(0, length).join('.')]);
    if (value !== undefined)
      return length === parts.length ? value : claimAt(value, parts.slice(length).join('.'));
  }
  return undefined;
}

/** The roles that a mapping gives someone, in the map's order. With none, they may not come in. */
export function mapRoles(
  { claim, map = {}, default: others = [] }: RoleMapping,
  identity: Identity,
): string[] {
  const values = [claim && claimAt(identity.claims, claim)]
    .flat()
    .filter((value) => ['string', 'number', 'boolean'].includes(typeof value))
    .map(String);
  const mapped = Object.entries(map).flatMap(([value, roles = []]) => (values.includes(value) ? roles : []));
  return [...new Set(mapped.length > 0 ? mapped : [others].flat())];
}
