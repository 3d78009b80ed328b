import { accountHooks } from '@dashloom/core';

export const { useQuery, useCalls } = accountHooks();
