/** Role lists, all of which must admit the user. An empty list admits only those with no role. */
export type Permission = readonly (readonly string[])[];

export const builtInRoleGroups: Record<string, Permission> = {
  admin: [['admin']],
  staff: [['admin', 'staff']],
  user: [['admin', 'staff', 'user']],
  developer: [['admin', 'staff', 'user', 'developer']],
  onlyGuest: [[]],
  guest: [],
};

export function isPermitted(permission: Permission | undefined, roles: readonly string[]): boolean {
  return (permission ?? []).every((allowed) =>
    allowed.length === 0 ? roles.length === 0 : allowed.some((role) => roles.includes(role)),
  );
}
