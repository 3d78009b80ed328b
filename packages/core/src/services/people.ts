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
  return {
    async get(id) {
      const { role: _role, ...guestPerson } = guest;
      return id === guest.id ? guestPerson : toPerson(await (await coreStore()).account.get(id));
    },
    list: async (query) =>
      (
        await (
          await coreStore()
        ).account.find({ ...query, where: { ...listedAccounts(demo), disabled: false }, sort: 'displayName' })
      ).map(toPerson),
  };
}
