import { lazily } from '../api/lazily';
import type { CoreHandler } from './CoreHandler';

export { changePassword, updateUser } from '../accounts/ownAccount';
export { endOtherSessions, endSession, sessions, signOut } from '../accounts/sessions';
export { renewToken, signIn, signInOptions } from '../accounts/signIn';
export { people } from '../accounts/directory';
export { listPreference, saveListPreference } from './listPreferences';
export { addQuickEntry, quickPanelData, removeQuickEntry, restoreQuickEntry } from './quickPanel';
export { resetSampleData } from './sampleData';
export { search } from './search';

// In the browser core's handlers load with every page, and few pages make these calls.
const ofAdmins = lazily(() => import('../accounts/administer'));
const ofLinks = lazily(() => import('../accounts/redeem'));
const ofTwoFactor = lazily(() => import('../accounts/twoFactor/handlers'));
const ofBell = lazily(() => import('./notifications'));
const ofDashboards = lazily(() => import('./dashboards/dashboards'));
const ofImports = lazily(() => import('./imports/staging'));
const ofTasks = lazily(() => import('./tasks'));
const ofTokens = lazily(() => import('../accounts/apiTokens/handlers'));
const ofViews = lazily(() => import('./sharedViews'));

export const accountRoles = ofAdmins('accountRoles');
export const accounts = ofAdmins('accounts');
export const cancelInvitation = ofAdmins('cancelInvitation');
export const inviteAccount = ofAdmins('inviteAccount');
export const resetAccountPassword = ofAdmins('resetAccountPassword');
export const updateAccount = ofAdmins('updateAccount');
export const checkLink = ofLinks('checkLink');
export const forgotPassword = ofLinks('forgotPassword');
export const redeemLink = ofLinks('redeemLink');
export const beginTwoFactor = ofTwoFactor('beginTwoFactor');
export const confirmTwoFactor = ofTwoFactor('confirmTwoFactor');
export const resetTwoFactor = ofTwoFactor('resetTwoFactor');
export const turnOffTwoFactor = ofTwoFactor('turnOffTwoFactor');
export const twoFactor = ofTwoFactor('twoFactor');
export const register = lazily(() => import('../accounts/register'))('register');
export const activityLog = lazily(() => import('./activityLog'))('activityLog');
export const apiDocument = lazily(() => import('./apiDocument'))('apiDocument');
export const apiTokens = ofTokens('apiTokens');
export const createApiToken = ofTokens('createApiToken');
export const revokeApiToken = ofTokens('revokeApiToken');
export const dashboard = ofDashboards('dashboard');
export const dashboards = ofDashboards('dashboards');
export const removeDashboard = ofDashboards('removeDashboard');
export const restoreDashboard = ofDashboards('restoreDashboard');
export const saveDashboard = ofDashboards('saveDashboard');
export const discardImport = ofImports('discardImport');
export const runImport = ofImports('runImport');
export const stageImport = ofImports('stageImport');
export const undoImport = lazily(() => import('./imports/receipts'))('undoImport');
export const markRead = ofBell('markRead');
export const notifications = ofBell('notifications');
export const notificationMail = ofBell('notificationMail');
export const setNotificationMail = ofBell('setNotificationMail');
export const discardTasks = ofTasks('discardTasks');
export const retryTasks = ofTasks('retryTasks');
export const taskCounts = ofTasks('taskCounts');
export const tasks = ofTasks('tasks');
export const sharedViews = ofViews('sharedViews');
export const shareView = ofViews('shareView');
export const unshareView = ofViews('unshareView');

/** Every page asks, and while nothing is unread it needs none of the code that checks access. */
export const unreadCount: CoreHandler<'unreadCount'> = async (context) =>
  (await context.store.notification.count({ where: { isRead: false } }))
    ? ofBell('unreadCount')(context)
    : { count: 0 };
