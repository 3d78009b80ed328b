import { seedAnalytics } from './analytics/seedAnalytics';
import type { Seed } from './generated';

export const samples: Seed = { once: seedAnalytics };
