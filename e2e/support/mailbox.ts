import { buffer } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { onFreePort } from './server';

export const SMTP_PASSWORD = 'smtp-pass-7f3a';

/** A mail server on loopback that asks for a password and keeps what it is sent. */
export async function startMailbox() {
  const received: (Email & { recipients: string[] })[] = [];
  /** Addresses that it turns down. */
  const refused = new Set<string>();
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, _session, done) =>
      password === SMTP_PASSWORD ? done(null, { user: 'app' }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _session, done) =>
      done(refused.has(address) ? new Error('No such mailbox') : null),
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      void buffer(stream).then(async (bytes) => {
        received.push({ ...(await PostalMime.parse(bytes)), recipients });
        done();
      });
    },
  });
  const port = await onFreePort(smtp.server);
  return {
    env: { SMTP_URL: `smtp://app:${SMTP_PASSWORD}@127.0.0.1:${port}`, MAIL_FROM: 'App <app@example.com>' },
    refused,
    /** Waits for the next message. */
    async next() {
      await expect.poll(() => received.length).toBeGreaterThan(0);
      const mail = received.shift()!;
      return { ...mail, link: /https?:\S+/.exec(mail.text!)![0] };
    },
    close: () => new Promise<void>((resolve) => smtp.close(resolve)),
  };
}
