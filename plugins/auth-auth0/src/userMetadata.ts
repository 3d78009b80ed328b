import type { AuthProviderContext } from '@dashloom/core';
import type { UserData } from '@dashloom/core/machines';

export type Metadata = Pick<UserData, 'settings' | 'shortcuts'>;

export interface UserMetadata {
  read(): Promise<Metadata>;
  /** Changes that come close together go as one request, which all of them wait for. */
  save(changes: Metadata): Promise<void>;
  /** Sends what is waiting at once. It never rejects. */
  flush(): Promise<unknown>;
}

interface Access {
  /** The user's address in the management API. */
  url: string;
  token: () => Promise<string>;
  t: AuthProviderContext['t'];
}

/** The free tier allows two requests a second. */
const DEBOUNCE = 600;
const RETRIES = 3;
const LONGEST_WAIT = 8000;

function waitAfter({ headers }: Response, attempt: number): number {
  const asked =
    Number(headers.get('Retry-After')) * 1000 || Number(headers.get('X-RateLimit-Reset')) * 1000 - Date.now();
  return Math.min(Math.max(asked || 0, 500 * 2 ** attempt), LONGEST_WAIT);
}

/** One user's `user_metadata`. */
export function userMetadata({ url, token, t }: Access): UserMetadata {
  async function send(init: RequestInit, attempt = 0): Promise<Response> {
    const headers = { Authorization: `Bearer ${await token()}`, 'Content-Type': 'application/json' };
    const response = await fetch(url, { ...init, headers }).catch(() => {
      throw new Error(t('network'));
    });
    if (response.ok) return response;
    if (response.status !== 429 || attempt === RETRIES)
      throw new Error(t('metadataRefused', { status: response.status }));
    await new Promise((resolve) => setTimeout(resolve, waitAfter(response, attempt)));
    return send(init, attempt + 1);
  }

  let waiting: Metadata | undefined;
  let listeners: ((outcome: Promise<void>) => void)[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastSave: Promise<unknown> = Promise.resolve();
  function flush(): Promise<unknown> {
    clearTimeout(timer);
    if (!waiting) return lastSave;
    // Auth0 merges top-level keys only, so each is sent whole.
    const body = JSON.stringify({ user_metadata: waiting });
    const saving = lastSave.then(async () => {
      await send({ method: 'PATCH', body, keepalive: true });
    });
    for (const listener of listeners) listener(saving);
    [waiting, listeners] = [undefined, []];
    return (lastSave = saving.catch(() => undefined));
  }

  return {
    flush,
    async read() {
      const { user_metadata: stored } = (await (await send({})).json()) as { user_metadata?: Metadata };
      return { settings: stored?.settings ?? {}, shortcuts: stored?.shortcuts };
    },
    save({ settings, shortcuts }) {
      waiting = { ...waiting, ...(settings && { settings }), ...(shortcuts && { shortcuts }) };
      clearTimeout(timer);
      timer = setTimeout(() => void flush(), DEBOUNCE);
      return new Promise((resolve) => listeners.push(resolve));
    },
  };
}
