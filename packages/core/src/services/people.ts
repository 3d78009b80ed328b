import type { Caller, People, Person } from '../api/contract';
import type { Filter, Store } from '../api/store/Store';
import type { Account, Api } from './generated';

/** Visitors who have not signed in share this account. */
export const guest: Caller = { id: 'guest', name: 'Guest', email: '', avatar: '', role: [] };

export function toPerson({ id, displayName, email, photoURL }: Account): Person {
  return { id, name: displayName, email, avatar: photoURL };
}

/** Leaves out the accounts that a demo has left behind. */
export const listedAccounts = (demo: boolean): Filter<Account> => (demo ? {} : { demo: false });

export function createPeople(coreStore: () => Promise<Store<Api['models']>>, demo: boolean): People {
  const everyoneBut = (id?: string): Filter<Account> => ({
    ...listedAccounts(demo),
    disabled: false,
    id: { not: id },
  });
  return {
    async get(id) {
      const { role: _role, ...guestPerson } = guest;
      return id === guest.id ? guestPerson : toPerson(await (await coreStore()).account.get(id));
    },
    async withEmail(email) {
      const where = { ...listedAccounts(demo), disabled: false, email: email.trim().toLowerCase() };
      const [account] = await (await coreStore()).account.find({ where, limit: 1 });
      return account?.email ? toPerson(account) : undefined;
    },
    async list({ except, ...query } = {}) {
      const { account } = await coreStore();
      return (await account.find({ ...query, where: everyoneBut(except), sort: 'displayName' })).map(
        toPerson,
      );
    },
    count: async ({ search, except } = {}) =>
      (await coreStore()).account.count({ search, where: everyoneBut(except) }),
  };
}
