import type { AppConfig, PluginConfig } from './generated';
import { mergeDeep } from './json';
import { ANY_ROLE, builtInRoleGroups, type Permission } from './permission';
import { localRoles, roleGroup, type Resolution } from './Resolution';
import { checkSchedule } from './resolveAutomation';
import type { ResolvedBackend, ResolvedPlugin } from './resolved';

const MEGABYTE = 1024 * 1024;
export const SERVER_PASSWORD_LENGTH = 10;
const defaultLimits = {
  jsonBytes: MEGABYTE,
  jsonDepth: 64,
  fileBytes: 25 * MEGABYTE,
  signInAttempts: 10,
  userFileBytes: 5120 * MEGABYTE,
  userMailsPerDay: 500,
};

function allowsSignUp({ backend: { kind = 'mock', signUp } = {} }: Partial<AppConfig>): boolean {
  return signUp?.enabled ?? kind === 'mock';
}

/** What the config means for core's own entries. */
export function coreConfig(config: Partial<AppConfig>): PluginConfig {
  const off = { enabled: false };
  if (config.backend?.signIn?.passwords === false)
    return {
      overrides: { routes: { register: off, forgotPassword: off, changePassword: off, oneTimeLink: off } },
    };
  return allowsSignUp(config) ? {} : { overrides: { routes: { register: off } } };
}

export function knownRoles({ config, plugins }: Resolution): string[] {
  const groups = [builtInRoleGroups, config.roles, ...plugins.map(localRoles)];
  const roles = groups.flatMap((group) => Object.values<unknown>(group ?? {}).flat(2) as string[]);
  return [...new Set(roles)].filter((role) => role !== ANY_ROLE);
}

function resolvePublicUrl({ config, inConfig, report }: Resolution): string | undefined {
  const { backend: { publicUrl } = {}, publicPath = '/' } = config;
  if (publicUrl === undefined) return undefined;
  const [, origin = '', path = ''] = /^(\w+:\/\/[^/]+)(.*?)\/?$/.exec(publicUrl) ?? [];
  if (path && `${path}/` !== publicPath)
    report.add(
      inConfig('backend', 'publicUrl'),
      `has the path "${path}/", and publicPath is "${publicPath}". Make them agree.`,
    );
  return origin + publicPath;
}

function resolveBackups({ config, inConfig, report }: Resolution): ResolvedBackend['backups'] {
  const { kind, backups } = config.backend ?? {};
  if (!backups) return undefined;
  checkSchedule(report, (key) => inConfig('backend', 'backups', key), backups);
  return kind === 'server' ? { folder: 'backups', keep: 7, ...backups } : undefined;
}

function resolveTwoFactor(resolution: Resolution): Permission | undefined {
  const { kind, signIn } = resolution.config.backend ?? {};
  if (signIn?.requireTwoFactor === undefined) return undefined;
  const place = resolution.inConfig('backend', 'signIn', 'requireTwoFactor');
  if (kind === 'remote')
    resolution.report.add(place, 'is for your own API to enforce on a "remote" backend. Remove it.');
  else if (signIn.passwords === false)
    resolution.report.add(
      place,
      'holds only for passwords, which are off. Require a second factor at the provider.',
    );
  return roleGroup(resolution, signIn.requireTwoFactor, place);
}

export function resolveBackend(resolution: Resolution, roles: string[]): ResolvedBackend {
  const { config, inConfig, report } = resolution;
  const { kind = 'mock', url, events = false, trustProxy = 0, signIn, signUp, limits } = config.backend ?? {};
  if (kind === 'remote' && url === undefined && !report.has(inConfig('backend', 'url')))
    report.add(inConfig('backend', 'url'), 'is missing. A "remote" backend needs the address of your API.');
  signUp?.roles?.forEach((role, index) => {
    const place = inConfig('backend', 'signUp', 'roles', index);
    if (!roles.includes(role)) report.unknown(place, role, 'role', roles);
    else if (role === 'admin' && kind === 'server')
      report.add(place, 'would make every visitor an admin. Choose another role.');
  });
  return {
    kind,
    url: (kind === 'remote' ? (url ?? '') : (config.publicPath ?? '')).replace(/\/+$/, ''),
    events: kind === 'server' || (kind === 'remote' && events),
    publicUrl: resolvePublicUrl(resolution),
    trustProxy: Number(trustProxy),
    signUp: { enabled: allowsSignUp(config), roles: signUp?.roles ?? [kind === 'mock' ? 'admin' : 'user'] },
    ...(signIn?.passwords === false && { passwordsOff: true }),
    twoFactorFor: resolveTwoFactor(resolution),
    minPasswordLength: kind === 'server' ? SERVER_PASSWORD_LENGTH : 4,
    limits: { ...defaultLimits, ...limits },
    backups: resolveBackups(resolution),
  };
}

/** So that a short password is reported with a form's other faults, and OpenAPI states the real rule. */
export function applyPasswordRule(
  { minPasswordLength }: ResolvedBackend,
  core: ResolvedPlugin | undefined,
): void {
  const body = core?.schemas['register.body'];
  if (body)
    core.schemas['register.body'] = mergeDeep(body, {
      properties: { password: { minLength: minPasswordLength } },
    });
}
