import type { AuthProviderContext } from '@dashloom/core';
import type { UserData } from '@dashloom/core/machines';

interface Owner {
  uid: string;
  getIdToken(): Promise<string>;
}

/** The database drops an empty list, so the flag tells that from a user who has never chosen. */
type StoredData = UserData & { hasChosenShortcuts?: boolean };

export interface UserRecords {
  /** Only what is the user's to choose: they can write anything to their record, a role included. */
  read(owner: Owner): Promise<Pick<UserData, 'settings' | 'shortcuts'>>;
  write(owner: Owner, data: UserData): Promise<void>;
}

/** `users/{uid}` in the Realtime Database, by its REST protocol, which spares a second SDK. */
export function userRecords(databaseURL: string, t: AuthProviderContext['t']): UserRecords {
  async function send(owner: Owner, init?: RequestInit): Promise<unknown> {
    const path = `users/${encodeURIComponent(owner.uid)}/data.json?auth=${await owner.getIdToken()}`;
    const response = await fetch(`${databaseURL.replace(/\/$/, '')}/${path}`, init).catch(() => {
      throw new Error(t('network'));
    });
    if (!response.ok) throw new Error(t('databaseRefused', { status: response.status }));
    return response.json();
  }

  let lastWrite: Promise<unknown> = Promise.resolve();
  return {
    async read(owner) {
      const { settings = {}, shortcuts, hasChosenShortcuts } = ((await send(owner)) ?? {}) as StoredData;
      return { settings, shortcuts: shortcuts ?? (hasChosenShortcuts ? [] : undefined) };
    },
    async write(owner, data) {
      const stored: StoredData = { ...data, ...(data.shortcuts && { hasChosenShortcuts: true }) };
      // One at a time, or an earlier choice could arrive last and win.
      const writing = lastWrite.then(() => send(owner, { method: 'PATCH', body: JSON.stringify(stored) }));
      lastWrite = writing.catch(() => undefined);
      await writing;
    },
  };
}
