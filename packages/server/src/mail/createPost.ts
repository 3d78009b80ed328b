import { createRequire } from 'node:module';
import { domainToASCII } from 'node:url';
import type { MailMessage } from '@dashloom/core/api';
import { postTexts, type Project } from '@dashloom/core/internal';
import { recipientsOf, type Post } from '@dashloom/core/internal/server';
import type * as Nodemailer from 'nodemailer';
import { greetingName } from './greetingName';

interface SmtpFailure {
  code?: string;
  recipient?: string;
  response?: string;
  responseCode?: number;
  rejectedErrors?: SmtpFailure[];
}

const LONGEST_REPLY = 300;

/** Far below nodemailer's own, which would hold up a shutdown for minutes. */
const timeouts = { connectionTimeout: '15000', greetingTimeout: '15000', socketTimeout: '60000' };

function smtpAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !['smtp:', 'smtps:'].includes(url.protocol))
    throw new Error(
      'SMTP_URL must look like smtp://user:password@host:587, or start with smtps://. Percent-encode the password.',
    );
  for (const [name, value] of Object.entries(timeouts))
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  return url;
}

const bareAddress = (address: string): string => /<([^<>]+)>\s*$/.exec(address)?.[1] ?? address.trim();

/** One spelling for an address, since nodemailer reports it as it went over the wire. */
const mailboxOf = (address: string): string =>
  bareAddress(address)
    .toLowerCase()
    .replace(/[^@]+$/, (domain) => domainToASCII(domain));

/** Mail over SMTP, if the environment names a server. */
export function createPost(
  project: Project,
  { SMTP_URL, MAIL_FROM }: NodeJS.ProcessEnv,
  homeUrl: () => string,
): Post | undefined {
  if (!SMTP_URL) return undefined;
  // Loaded here, so that a start without mail does not wait for it.
  const { createTransport } = createRequire(import.meta.url)('nodemailer') as typeof Nodemailer;
  const url = smtpAddress(SMTP_URL);
  if (!MAIL_FROM?.includes('@'))
    throw new Error('SMTP_URL is set, so set MAIL_FROM too, such as "Acme <no-reply@example.com>".');
  const ownAddress = bareAddress(MAIL_FROM);
  if (!url.searchParams.get('name'))
    url.searchParams.set('name', greetingName(project.app.backend.publicUrl, ownAddress));
  const transport = createTransport(url.href);

  /** Gives what the server turned down. */
  async function offer(message: MailMessage, id: string): Promise<SmtpFailure[]> {
    const { to, cc, bcc, senderName, replyTo, subject, text, html, attachments = [] } = message;
    const names = new Map(Object.entries(message.names ?? {}));
    const named = (address: string): string | { name: string; address: string } => {
      const name = names.get(address)?.replace(/\p{Cc}+/gu, ' ');
      return name ? { name, address } : address;
    };
    try {
      // Field by field, since nodemailer has others that read files and fetch addresses.
      const { rejectedErrors = [] } = await transport.sendMail({
        from: senderName ? { name: senderName, address: ownAddress } : MAIL_FROM,
        envelope: { from: ownAddress, to: recipientsOf(message) },
        to: to.map(named),
        cc: cc?.map(named),
        bcc,
        replyTo,
        subject,
        text,
        html,
        // A repeat after a crash is then known for one.
        messageId: message.messageId ?? `<${id}@${mailboxOf(ownAddress).replace(/.*@/, '')}>`,
        inReplyTo: message.references?.at(-1),
        references: message.references,
        attachments: attachments.map(({ name, type, bytes }) => ({
          filename: name,
          contentType: type,
          content: Buffer.from(bytes),
        })),
        attachDataUrls: true,
        disableFileAccess: true,
        disableUrlAccess: true,
      });
      return rejectedErrors;
    } catch (error) {
      const failure = error as SmtpFailure;
      if (failure.rejectedErrors?.length) return failure.rejectedErrors;
      if (failure.code === 'EMESSAGE' && failure.responseCode) return [failure];
      throw error;
    }
  }

  const send: Post['send'] = async (message, id) => {
    const failures = await offer(message, id);
    const refusals = recipientsOf(message).flatMap((address) => {
      // One that names no recipient is about the message itself.
      const failure = failures.find(
        ({ recipient }) => !recipient || mailboxOf(recipient) === mailboxOf(address),
      );
      if (!failure) return [];
      const { responseCode = 500, response = '' } = failure;
      return { address, isTemporary: responseCode < 500, reply: response.slice(0, LONGEST_REPLY) };
    });
    return { refused: refusals.map(({ address }) => address), refusals };
  };
  return { ...postTexts(project, homeUrl), send };
}
