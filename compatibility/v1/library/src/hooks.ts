import { apiHooks } from '@dashloom/core';
import type { Api } from './api/generated';

export const { useQuery, useCalls, useOptions } = apiHooks<Api>();
