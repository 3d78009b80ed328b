import { useUser } from '@dashloom/core';
import { GUEST_ADDRESS } from './api/addresses';

export const useOwnAddress = (): string => useUser()?.data.email || GUEST_ADDRESS;
