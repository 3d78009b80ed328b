/** Role lists, all of which must admit the user. An empty list admits only those with no role. */
export type Permission = readonly (readonly string[])[];

/** In a role list, admits whoever has a role at all. */
export const ANY_ROLE = '*';

export const signedIn: Permission = [[ANY_ROLE]];

export const builtInRoleGroups: Record<string, Permission> = {
  admin: [['admin']],
  staff: [['admin', 'staff']],
  user: [['admin', 'staff', 'user']],
  developer: [['admin', 'staff', 'user', 'developer']],
  signedIn,
  onlyGuest: [[]],
  guest: [],
};

export function isPermitted(permission: Permission | undefined, roles: readonly string[]): boolean {
  return (permission ?? []).every((allowed) =>
    allowed.length === 0
      ? roles.length === 0
      : roles.some((role) => allowed.includes(role) || allowed.includes(ANY_ROLE)),
  );
}
