import type { Api } from '../endpoints/generated';
import { hooksFor, type ApiHooks } from './apiHooks';
import { useRuntime } from './Runtime';

/** Core's calls for admins to manage accounts with. */
export interface AccountsApi {
  endpoints: Pick<
    Api['endpoints'],
    | 'accounts'
    | 'accountRoles'
    | 'activityLog'
    | 'inviteAccount'
    | 'updateAccount'
    | 'resetAccountPassword'
    | 'resetTwoFactor'
    | 'cancelInvitation'
    | 'tasks'
    | 'taskCounts'
    | 'retryTasks'
    | 'discardTasks'
  >;
  models: Record<string, never>;
  options: object;
}

/** Hooks like those of `apiHooks`, for core's calls that manage accounts and tasks. Only admins may make those calls. */
export function accountHooks(): Pick<ApiHooks<AccountsApi>, 'useQuery' | 'useCalls'> {
  return hooksFor<AccountsApi>(() => useRuntime().app.core);
}
