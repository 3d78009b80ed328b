import type { RoleMapping } from '../api/Admit';
import { isObject, valueAt } from './json';
import { within, type Place, type Report } from './Report';
import { fullId, type Resolution } from './Resolution';
import type { ResolvedApp } from './resolved';

function checkMapping(report: Report, place: Place, mapping: RoleMapping, known: string[]): void {
  const { claim, map = {}, default: others = [] } = mapping;
  if (!claim !== (Object.keys(map).length === 0) && !report.has(place))
    report.add(place, 'needs both a "claim" and a "map" from its values to roles, or neither.');
  const given = [
    ...Object.entries(map).map(([value, roles]) => ({ at: within(place, 'map', value), roles })),
    { at: within(place, 'default'), roles: others },
  ];
  for (const { at, roles = [] } of given)
    for (const role of [roles].flat()) if (!known.includes(role)) report.unknown(at, role, 'role', known);
  if ([others].flat().includes('admin'))
    report.add(
      within(place, 'default'),
      'would make everyone at the provider an admin. Give that role in "map", or to one account.',
    );
}

/** Checks the providers' role mappings, and that someone can get in. */
export function checkSignIn({ plugins, inConfig, report }: Resolution, app: ResolvedApp): void {
  const { kind, passwordsOff, signUp } = app.backend;
  const ready = (app.contributions.authProviders ?? []).filter(({ setUp }) => !setUp);
  let admitsNewcomers = false;
  for (const plugin of plugins) {
    const { options = {} } = app.plugins[plugin.id] ?? {};
    for (const [key, { rolesOption }] of Object.entries(plugin.manifest.contributes?.authProviders ?? {})) {
      const mapping = rolesOption && valueAt(options, [rolesOption]);
      if (rolesOption && isObject(mapping))
        checkMapping(report, plugin.inConfig('options', rolesOption), mapping, app.roles);
      if (ready.some(({ id }) => id === fullId(plugin.id, key)))
        admitsNewcomers ||= rolesOption ? Object.keys(mapping ?? {}).length > 0 : signUp.enabled;
    }
  }
  if (!passwordsOff) return;
  const place = inConfig('backend', 'signIn', 'passwords');
  if (ready.length === 0)
    report.add(place, 'leaves no way to sign in. Set up a provider first, such as the plugin "auth-oidc".');
  // On a server, a command can invite the first user.
  else if (kind === 'mock' && !admitsNewcomers)
    report.add(
      place,
      'leaves no way in, since the provider admits only those who are invited. Give it roles.',
    );
}
