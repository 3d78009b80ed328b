import type { JsonObject } from '../../manifest/json';
import { ANY_ROLE, isPermitted, type Permission } from '../../manifest/permission';

function whoMayCall(permission: Permission): string {
  if (permission.length === 0) return 'Open to everyone.';
  if (isPermitted(permission, [])) return 'Only for callers who are not signed in.';
  if (permission.some((roles) => roles.length === 0)) return 'Closed to everyone.';
  const choices = permission
    .filter((roles) => !roles.includes(ANY_ROLE))
    .map((roles) => `the role ${roles.map((role) => `\`${role}\``).join(' or ')}`);
  return `Needs ${choices.join(', and also ') || 'a signed-in user'}.`;
}

/** The parts of an operation that say who may call it, with that in words after its description. */
export function describeAccess(
  permission: Permission,
  takesTokens: boolean,
  description?: string,
): JsonObject {
  const schemes = [{ bearer: [] }, ...(takesTokens ? [{ apiToken: [] }] : [])];
  // An open call still answers for whoever a token names.
  const open = permission.length === 0 ? [{}, ...schemes] : [];
  return {
    description: [description, whoMayCall(permission)].filter(Boolean).join('\n\n'),
    security: isPermitted(permission, []) ? open : schemes,
    'x-roles': permission,
  };
}
