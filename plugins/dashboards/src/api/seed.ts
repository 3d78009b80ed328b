import { seedAnalytics } from './analytics/seedAnalytics';
import type { Seed } from './generated';

const projects = {
  'customer-portal': 'Customer portal',
  'istanbul-store': 'İstanbul store opening',
  'mobile-app': 'Mobile app',
  'warehouse-move': 'Warehouse move',
};

export const samples: Seed = {
  async once(context) {
    await seedAnalytics(context);
    // Their figures are made when they are asked for, so the home page never loads the code that makes them.
    for (const [id, name] of Object.entries(projects))
      await context.store.project.insert({ id, name, sample: true });
  },
};
