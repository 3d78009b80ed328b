import type { FileData } from './store/Store';

/** What `mailer.send` takes. It has no `from`: the sender is always the server's own address. */
export interface MailMessage {
  to: string[];
  cc?: string[];
  bcc?: string[];
  /** Who gets it, where that is not everyone in `to`, `cc` and `bcc`. */
  recipients?: string[];
  /** Shown beside the server's address, in place of its own name. */
  senderName?: string;
  replyTo?: string;
  subject: string;
  text: string;
  html?: string;
  attachments?: FileData[];
}

export interface Mailer<Store> {
  /** False in the browser, and on a server without SMTP. Every message then fails. */
  isConfigured: boolean;
  /** True on the `mock` backend, where no mail server can be configured. */
  isDemo: boolean;
  /**
   * Sends once the call's writes are stored, and not at all if it fails. The reply does not wait.
   * `storeOutcome` then runs in a transaction of its own, with `error` set if the message was not taken
   * for everyone. `accepted` lists those for whom it was.
   */
  send(
    message: MailMessage,
    storeOutcome?: (outcome: { store: Store; error?: string; accepted: string[] }) => Promise<unknown>,
  ): void;
}

export const recipientsOf = ({ recipients, to, cc = [], bcc = [] }: MailMessage): string[] =>
  recipients ?? [...to, ...cc, ...bcc];
