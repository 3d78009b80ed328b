import type { Caller, People, PeopleQuery, Person } from '../api/contract';
import type { Filter, Selection, Store } from '../api/Store';
import type { Account, Api } from '../endpoints/generated';
import { sharedPhoto } from './photoLimit';

/** Visitors who have not signed in share this account. */
export const guest: Caller = { id: 'guest', name: 'Guest', email: '', avatar: '', role: [] };

export function toPerson({ id, displayName, email, photoURL }: Account): Person {
  return { id, name: displayName, email, avatar: sharedPhoto(photoURL) };
}

export const toCaller = (account: Account): Caller => ({ role: account.role, ...toPerson(account) });

/** Leaves out the accounts that a demo has left behind. */
export const listedAccounts = (demo: boolean): Filter<Account> => (demo ? {} : { demo: false });

/** Accounts with a way to sign in. The rest are invitations. */
export const accepted: Filter<Account> = {
  $or: [{ passwordHash: { null: false } }, { subject: { null: false } }],
};

/** Those who can be picked or listed. */
export const colleagues = (demo: boolean): Filter<Account> => ({
  ...listedAccounts(demo),
  ...accepted,
  disabled: false,
});

export function createPeople(coreStore: () => Promise<Store<Api['models']>>, demo: boolean): People {
  const selection = ({ search, except, role }: PeopleQuery): Selection<Account> => ({
    search,
    where: {
      ...colleagues(demo),
      id: { not: except },
      $and: role === undefined ? [] : [{ $or: [role].flat().map((name) => ({ role: { contains: name } })) }],
    },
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
    async list({ limit, offset, ...query } = {}) {
      const { account } = await coreStore();
      return (await account.find({ ...selection(query), limit, offset, sort: 'displayName' })).map(toPerson);
    },
    count: async (query = {}) => (await coreStore()).account.count(selection(query)),
  };
}
