import type { AuthProviderContext, AuthTabProps } from '@dashloom/core';
import { SessionExpired, type AuthProvider, type ProviderSession } from '@dashloom/core/machines';
import { initializeApp } from '@firebase/app';
import {
  browserLocalPersistence,
  connectAuthEmulator,
  createUserWithEmailAndPassword,
  initializeAuth,
  signInWithEmailAndPassword,
  updateProfile,
  type User,
} from '@firebase/auth';
import type { Api } from './api/generated';
import { explainError } from './explainError';
import { userRecords } from './userRecords';

const STORAGE_WAIT = 2000;

export function connectFirebase(context: AuthProviderContext): AuthProvider {
  const { t, appId, exchange, saveToAccount } = context;
  const { apiKey, projectId, databaseURL = '', emulatorUrl } = context.options as Api['options'];
  // `getAuth` would bring pop-up sign-in with it, whose script from Google the page's policy forbids.
  const auth = initializeAuth(initializeApp({ apiKey, projectId }, appId), {
    persistence: browserLocalPersistence,
  });
  if (emulatorUrl) connectAuthEmulator(auth, emulatorUrl, { disableWarnings: true });
  const records = userRecords(databaseURL, t);

  async function sessionOf(user: User): Promise<ProviderSession> {
    const idToken = await user.getIdToken();
    const [session, chosen] = await Promise.all([exchange('exchange', { idToken }), records.read(user)]);
    const data = { ...session.user.data, ...chosen, email: user.email ?? '' };
    return { ...session, user: { ...session.user, data } };
  }

  async function enter(mode: AuthTabProps['mode'], identify: () => Promise<User>): Promise<ProviderSession> {
    try {
      return await sessionOf(await identify());
    } catch (error) {
      await auth.signOut();
      throw explainError(error as Error, mode, context);
    }
  }

  let hasRestored = false;
  /** After another tab signs in, the SDK here hears of it a moment later than the app does. */
  async function storedUser(): Promise<User | null> {
    await auth.authStateReady();
    if (hasRestored && !auth.currentUser)
      await new Promise((resolve) => {
        const stop = auth.onAuthStateChanged((user) => user && resolve(stop()));
        setTimeout(() => resolve(stop()), STORAGE_WAIT);
      });
    hasRestored = true;
    return auth.currentUser;
  }

  return {
    async restore(onFound) {
      const user = await storedUser();
      if (!user) return undefined;
      onFound();
      return sessionOf(user).catch((error: Error & { code?: string }) => {
        throw error.code === 'auth/user-token-expired'
          ? new SessionExpired()
          : explainError(error, 'login', context);
      });
    },
    signIn: ({ email = '', password = '' }) =>
      enter('login', async () => (await signInWithEmailAndPassword(auth, email.trim(), password)).user),
    register: ({ displayName = '', email = '', password = '' }) =>
      enter('register', async () => {
        const { user } = await createUserWithEmailAndPassword(auth, email, password);
        await updateProfile(user, { displayName });
        // The first token was made before the user had a name.
        await user.getIdToken(true);
        await records.write(user, { displayName, email });
        return user;
      }),
    signOut: () => auth.signOut(),
    async saveUserData(data, session) {
      const user = auth.currentUser;
      if (!user) throw new Error(t('signedOut'));
      const { displayName, photoURL } = data;
      await records.write(user, data);
      if (displayName === undefined && photoURL === undefined) return;
      await updateProfile(user, { displayName, photoURL });
      await Promise.all([user.getIdToken(true), saveToAccount({ displayName, photoURL }, session)]);
    },
  };
}
