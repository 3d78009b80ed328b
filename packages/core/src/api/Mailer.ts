import type { FileData } from './Store';

/** What `mailer.send` takes. It has no `from`: the sender is always the server's own address. */
export interface MailMessage {
  to: string[];
  cc?: string[];
  bcc?: string[];
  /** Who gets it, where that is not everyone in `to`, `cc` and `bcc`. */
  recipients?: string[];
  /** The names to show beside the addresses in `to` and `cc`, by address. */
  names?: Record<string, string>;
  /** Shown beside the server's address, in place of its own name. */
  senderName?: string;
  replyTo?: string;
  subject: string;
  text: string;
  /** Its images with `data:` addresses leave as inline parts, since many mail programs drop those. */
  html?: string;
  attachments?: FileData[];
  /** As `<unique@domain>`. Without it, one is made. */
  messageId?: string;
  /** The ids of the thread's earlier messages. The last is the one that this answers. */
  references?: string[];
}

/** Why a mail server did not take a message for one address. */
export interface MailRefusal {
  address: string;
  /** A reply in the 400s: the same message may be taken later. */
  isTemporary: boolean;
  /** The server's own words, with their code. */
  reply: string;
}

/** What one attempt has come to. */
export interface MailOutcome {
  /** Set if the message was not taken for everyone. */
  error?: string;
  accepted: string[];
  refusals: MailRefusal[];
  /** Another attempt may reach more of them. */
  isTemporary: boolean;
}

/** What a server needs to word an app's own mail. */
export interface MailTexts {
  title: string;
  /** The app's home page, which links start from. */
  homeUrl: () => string;
  /** The app's default language, if it lacks the one asked for. */
  language: (asked: string | undefined) => string;
  /** One of a plugin's texts or core's. A key that neither has is taken for the text itself. */
  text: (key: string, language: string | undefined, from?: { plugin?: string; values?: object }) => string;
  /** The whole address of a route, by its key in the plugin or its full id. */
  link: (
    plugin: string,
    route: string,
    params?: Record<string, string | number | undefined>,
  ) => string | undefined;
}

export interface Mailer<Store> {
  /** False in the browser, and on a server without SMTP. Every message then fails. */
  isConfigured: boolean;
  /** True on the `mock` backend, where no mail server can be configured. */
  isDemo: boolean;
  /**
   * Takes a message's outside addresses from the caller's daily quota now, or throws a 429. Without it they are taken
   * as the message goes out, and a message over the quota fails then.
   */
  reserve(addresses: string[]): Promise<void>;
  /**
   * Queues the message with the call's writes, so it leaves only if they are stored. The reply does not wait, and a
   * passing failure is tried again. `storeOutcome` runs after the first attempt, in a transaction of its own.
   */
  send(
    message: MailMessage,
    storeOutcome?: (outcome: MailOutcome & { store: Store }) => Promise<unknown>,
  ): void;
}

export const recipientsOf = ({ recipients, to, cc = [], bcc = [] }: MailMessage): string[] =>
  recipients ?? [...to, ...cc, ...bcc];
