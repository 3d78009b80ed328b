import { demoAccounts } from './demoAccounts';
import { hashPassword, portableHasher } from './passwords';
import { findByLogin, type CoreStore } from './records';

/** The passwords are printed on the sign-in page, so a slow hash would only delay the first load. */
const quickHasher = { ...portableHasher, cost: 4 };

/** Makes the demo accounts, or puts back their passwords and roles. A real account with such an address is left alone. */
export async function putDemoAccounts(store: CoreStore): Promise<void> {
  for (const { name, displayName } of demoAccounts) {
    const email = `${name}@example.com`;
    const access = { passwordHash: await hashPassword(name, quickHasher), role: [name], disabled: false };
    const existing = await findByLogin(store, email);
    if (!existing)
      await store.account.insert({ ...access, id: name, username: name, email, displayName, demo: true });
    else if (existing.demo) await store.account.update(existing.id, { ...access, hasTwoFactor: false });
  }
}
