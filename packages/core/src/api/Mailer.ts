import type { FileData } from './store/Store';

/** Its sender is the server's own address. */
export interface MailMessage {
  to: string[];
  cc?: string[];
  bcc?: string[];
  replyTo?: string;
  subject: string;
  text: string;
  html?: string;
  attachments?: FileData[];
}

export interface Mailer<Store> {
  /** False in the browser, and on a server without SMTP. Every message then fails. */
  isConfigured: boolean;
  /**
   * Sends once the call's writes are stored, and not at all if it fails. The reply does not wait.
   * `storeOutcome` then runs in a transaction of its own, with `error` set if the message was not taken.
   */
  send(
    message: MailMessage,
    storeOutcome?: (outcome: { store: Store; error?: string }) => Promise<unknown>,
  ): void;
}
