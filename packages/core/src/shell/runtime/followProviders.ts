import type { Runtime } from '../../client/Runtime';
import { JWT, withStorage } from './jwtProvider';

const providerKey = (appId: string): string => `${appId}:provider`;
/** A note is its format's version, the provider and the user, with spaces between. */
const noteOf = (provider: string, user = ''): string => `1 ${provider} ${user}`;

export const wasLastUsed = (appId: string, provider: string): boolean =>
  !!withStorage((storage) => storage.getItem(providerKey(appId)))?.startsWith(noteOf(provider));

/** Each provider stores its session in a way of its own, so tabs follow this note of who is signed in with which. */
export function followProviders({ app, session }: Runtime): void {
  const key = providerKey(app.id);
  function currentNote(): string {
    const current = session.getSnapshot().context.session;
    return current && current.provider !== JWT ? noteOf(current.provider, current.user.uuid) : '';
  }

  let last: string | undefined;
  session.subscribe(({ value }) => {
    const note = value === 'signedIn' ? currentNote() : value === 'signingOut' ? '' : undefined;
    if (note === last) return;
    last = note;
    if (note === undefined) return;
    withStorage((storage) => (note ? storage.setItem(key, note) : storage.removeItem(key)));
  });
  addEventListener('storage', (event) => {
    if ((event.key ?? key) !== key || event.storageArea !== localStorage) return;
    const note = event.newValue ?? '';
    // A check that is under way may already have found the session that has just ended.
    if (session.getSnapshot().matches('checking')) session.send({ type: 'RECHECK' });
    else if (note !== currentNote()) session.send({ type: note ? 'RECHECK' : 'REMOVE_USER' });
  });
}
