import type { CallerToken } from './contract';

// Tokens are refused whichever of core's calls is not named here, so that a new call starts closed to them.

/** Each of these leaves out, or refuses, the plugins that a token is not for. */
const forAnyToken = new Set([
  'activityLog',
  'apiDocument',
  'discardImport',
  'markRead',
  'notifications',
  'people',
  'runImport',
  'search',
  'stageImport',
  'undoImport',
  'unreadCount',
]);

/** These are about the app as a whole. No change to an account is among them, since it could outlast the token. */
const forUnlimitedTokens = new Set([
  'accountRoles',
  'accounts',
  'addQuickEntry',
  'dashboard',
  'dashboards',
  'discardTasks',
  'listPreference',
  'quickPanelData',
  'removeDashboard',
  'removeQuickEntry',
  'restoreDashboard',
  'restoreQuickEntry',
  'retryTasks',
  'saveDashboard',
  'saveListPreference',
  'sharedViews',
  'shareView',
  'taskCounts',
  'tasks',
  'unshareView',
]);

export interface CallTarget {
  pluginId: string;
  name: string;
  method: string;
}

export const takesApiTokens = ({ pluginId, name }: Omit<CallTarget, 'method'>): boolean =>
  pluginId !== 'core' || forAnyToken.has(name) || forUnlimitedTokens.has(name);

/** Why a token may not make a call that its owner may, as an error's code. */
export function tokenFault(
  { plugins, readOnly }: CallerToken,
  target: CallTarget,
): 'sessionOnly' | 'tokenScope' | 'readOnlyToken' | undefined {
  const { pluginId, name, method } = target;
  if (!takesApiTokens(target)) return 'sessionOnly';
  if (plugins && !(pluginId === 'core' ? forAnyToken.has(name) : plugins.includes(pluginId)))
    return 'tokenScope';
  return readOnly && method !== 'GET' ? 'readOnlyToken' : undefined;
}
