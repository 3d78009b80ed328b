import type { AuthProviderContext } from '@dashloom/core';
import type { Choices, ChoicesCopy } from '@dashloom/core/machines';

/** Changes that come close together go as one request, which all of them wait for. */
export interface UserMetadata extends ChoicesCopy {
  /** Sends what is waiting at once. It never rejects. */
  flush(): Promise<unknown>;
}

interface Access {
  /** The user's address in the management API. */
  url: string;
  token: () => Promise<string>;
  t: AuthProviderContext['t'];
}

/** Auth0 allows a user ten requests a minute. */
const DEBOUNCE = 600;
const RETRIES = 3;
const LONGEST_WAIT = 8000;
/** A read holds up the splash screen. */
const READ_TIMEOUT = 3000;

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
      throw new Error(t('openId.network'));
    });
    if (response.ok) return response;
    if (response.status !== 429 || attempt === RETRIES || init.method !== 'PATCH')
      throw new Error(t('metadataRefused', { status: response.status }));
    await new Promise((resolve) => setTimeout(resolve, waitAfter(response, attempt)));
    return send(init, attempt + 1);
  }

  let waiting: Choices | undefined;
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
      const response = await send({ signal: AbortSignal.timeout(READ_TIMEOUT) });
      const { user_metadata: stored = {} } = (await response.json()) as { user_metadata?: Choices };
      return { settings: stored.settings, shortcuts: stored.shortcuts, chosenAt: stored.chosenAt };
    },
    write(choices) {
      waiting = { ...waiting, ...choices };
      clearTimeout(timer);
      timer = setTimeout(() => void flush(), DEBOUNCE);
      return new Promise((resolve) => listeners.push(resolve));
    },
  };
}
