import type { MailMessage, MailRefusal, MailTexts } from '../api/Mailer';
import type { BackendApp, PluginCode } from '../api/PluginCode';
import type { TaskEntry } from '../manifest/generated';
import type { Driver, Row } from '../store/Driver';
import type { Source } from '../store/sources/Source';
import type { Changes, OutcomeListener } from '../store/StoreContext';
import type { Hasher } from '../accounts/Hasher';

export interface Post extends MailTexts {
  /**
   * Resolves to those for whom the mail server refused it. Rejects if it could not be offered. `id` is the same in every
   * attempt at one message.
   */
  send: (message: MailMessage, id: string) => Promise<{ refused: string[]; refusals?: MailRefusal[] } | void>;
}

export interface WebhookRequest extends NonNullable<TaskEntry['webhook']> {
  id: string;
  body: string;
  signal: AbortSignal;
}

/** Those that run the queue's tasks here. */
export interface Workers {
  wake: () => void;
  adopt: (row: Row, listener: OutcomeListener) => Promise<void>;
}

/** What the place that a backend runs in gives it. */
export interface Host {
  app: BackendApp;
  driver: Driver;
  /** Whether demo accounts and sample data are seeded. */
  samples: boolean;
  /** Whether demo accounts that are already stored count. As `samples` by default. */
  demo?: boolean;
  announce: (changes: Changes) => void;
  now?: () => Date;
  /** Where an API's or a module's source finds the variables that it names. */
  env?: Record<string, string | undefined>;
  /** The database under this key in the plugin's manifest. */
  openSource?: (plugin: PluginCode, key: string) => Promise<Source>;
  hasher?: Hasher;
  post?: Post;
  /** Rejects unless the receiver has taken it. Without this, a webhook is shown and not sent. */
  sendWebhook?: (request: WebhookRequest) => Promise<void>;
  workers?: Workers;
  /** Is handed whatever goes on after a reply. It never rejects. */
  track?: (work: Promise<void>) => void;
  /** Gets the failures that callers are not told the details of. The console by default. */
  report?: (message: string, error: unknown, requestId?: string) => void;
}

export function reportTo(
  { report = console.error }: Pick<Host, 'report'>,
  message: string,
  error: unknown,
): void {
  report(message, error);
}
