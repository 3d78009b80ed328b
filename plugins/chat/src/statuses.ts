import type { Status } from './api/generated';

/** The theme's colour for each status, in the order of the menu. */
export const statusColors: Record<Status, string> = {
  online: 'success.main',
  away: 'warning.light',
  'do-not-disturb': 'error.main',
  offline: 'grey.500',
};

export const statuses = Object.keys(statusColors) as Status[];
