import { DAY } from '@dashloom/core/api';
import type { TaskHandler } from './generated';

const QUIET_DAYS = 14;

/** Tells each owner of their open deals that are past their closing date, or that nobody has touched for two weeks. */
const remindOfStaleDeals: TaskHandler = async ({ store, notify, now, today }) => {
  const quietSince = new Date(now.getTime() - QUIET_DAYS * DAY).toISOString();
  const stale = {
    stage: { in: ['lead' as const, 'qualified' as const, 'proposal' as const] },
    $or: [{ closeDate: { lt: today } }, { updatedAt: { lt: quietSince } }],
  };
  for (const { group: owner, count } of await store.deal.aggregate({ where: stale, groupBy: 'owner' })) {
    if (typeof owner !== 'string') continue;
    const first = await store.deal.find({ where: { ...stale, owner }, sort: 'closeDate', limit: 5 });
    const excerpt = first.map(({ name }) => name).join(', ');
    await notify({ to: owner, text: 'stale', values: { count }, excerpt, route: 'deals', topic: 'stale' });
  }
};

export default remindOfStaleDeals;
