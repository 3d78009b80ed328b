import type { Item } from './api/generated';

export const statuses: Item['status'][] = ['planned', 'active', 'done'];
