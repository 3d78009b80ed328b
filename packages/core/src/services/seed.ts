import { newId } from '../api/newId';
import { demoAccounts } from './demoAccounts';
import type { Seed } from './generated';
import { SIGNING_KEY } from './identify';
import { hashPassword } from './passwords';

/** The demo passwords are printed on the sign-in page, so a slow hash would only delay the first load. */
const DEMO_HASH_COST = 4;

export const defaults: Seed = {
  async once({ store }) {
    await store.secret.insert({ id: SIGNING_KEY, value: newId(32) });
  },
};

export const samples: Seed = {
  async once({ store }) {
    for (const { name, displayName } of demoAccounts) {
      const passwordHash = await hashPassword(name, DEMO_HASH_COST);
      await store.account.insert({
        id: name,
        username: name,
        email: `${name}@example.com`,
        displayName,
        passwordHash,
        role: [name],
      });
    }
  },
  async perUser({ store }) {
    await store.quickEntry.insert({ kind: 'event', title: 'Team stand-up', detail: 'Weekdays at 09:30' });
    await store.quickEntry.insert({ kind: 'event', title: 'Release review', detail: 'Thursdays at 15:00' });
    await store.quickEntry.insert({
      kind: 'note',
      title: 'Ask finance about the travel budget',
      detail: 'Before booking the workshop',
    });
    await store.quickEntry.insert({
      kind: 'note',
      title: 'Renew the staging certificate',
      detail: 'It runs out next month',
    });
  },
};
