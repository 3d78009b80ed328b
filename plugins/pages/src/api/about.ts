import type { Handler, ProfileDetails } from './generated';

const MOST_FRIENDS = 24;

const blank: ProfileDetails = {
  general: { gender: '', birthday: null, locations: [], about: '' },
  work: { occupation: '', skills: '', jobs: [] },
  contact: { address: '', tel: [], websites: [], emails: [] },
  groups: [],
};

const detailsOf = ({ general, work, contact, groups }: ProfileDetails): ProfileDetails => ({
  general,
  work,
  contact,
  groups,
});

export const about: Handler<'about'> = async ({ store, people, user }) => {
  const [stored = blank] = await store.about.find({ limit: 1 });
  const others = await people.list({ except: user.id, limit: MOST_FRIENDS });
  return { ...detailsOf(stored), friends: others.map(({ id, name, avatar }) => ({ id, name, avatar })) };
};

export const saveAbout: Handler<'saveAbout'> = async ({ store, body }) => {
  const [stored] = await store.about.find({ limit: 1 });
  await (stored ? store.about.replace(stored.id, detailsOf(body)) : store.about.insert(detailsOf(body)));
};
