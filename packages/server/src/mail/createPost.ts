import { createRequire } from 'node:module';
import { domainToASCII } from 'node:url';
import type { MailMessage } from '@dashloom/core/api';
import { completeTexts, CORE, type Project } from '@dashloom/core/internal';
import { recipientsOf, type Post } from '@dashloom/core/internal/backend';
import type * as Nodemailer from 'nodemailer';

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
  { app, texts }: Project,
  { SMTP_URL, MAIL_FROM }: NodeJS.ProcessEnv,
  homeUrl: () => string,
): Post | undefined {
  if (!SMTP_URL) return undefined;
  // Loaded here, so that a start without mail does not wait for it.
  const { createTransport } = createRequire(import.meta.url)('nodemailer') as typeof Nodemailer;
  const transport = createTransport(smtpAddress(SMTP_URL).href);
  if (!MAIL_FROM?.includes('@'))
    throw new Error('SMTP_URL is set, so set MAIL_FROM too, such as "Acme <no-reply@example.com>".');
  const ownAddress = bareAddress(MAIL_FROM);

  // Field by field, since nodemailer has others that read files and fetch addresses.
  async function send(message: MailMessage): Promise<{ refused: string[] }> {
    const { to, cc, bcc, senderName, replyTo, subject, text, html, attachments = [] } = message;
    const recipients = recipientsOf(message);
    const { rejected } = await transport.sendMail({
      from: senderName ? { name: senderName, address: ownAddress } : MAIL_FROM,
      envelope: { from: ownAddress, to: recipients },
      to,
      cc,
      bcc,
      replyTo,
      subject,
      text,
      html,
      attachments: attachments.map(({ name, type, bytes }) => ({
        filename: name,
        contentType: type,
        content: Buffer.from(bytes),
      })),
      disableFileAccess: true,
      disableUrlAccess: true,
    });
    const refusals = new Set(rejected.map(mailboxOf));
    return { refused: recipients.filter((address) => refusals.has(mailboxOf(address))) };
  }

  function text(key: string, asked: string | undefined): string {
    const language = app.languages.find(({ code }) => code === asked)?.code ?? app.settings.language;
    return completeTexts(texts[CORE] ?? {}, language)[key] ?? key;
  }
  return { send, text, homeUrl, title: app.brand.title };
}
