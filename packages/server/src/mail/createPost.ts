import type { MailMessage } from '@dashloom/core/api';
import { completeTexts, CORE, type Project } from '@dashloom/core/internal';
import type { Post } from '@dashloom/core/internal/backend';
import { createTransport } from 'nodemailer';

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

/** Mail over SMTP, if the environment names a server. */
export function createPost(
  { app, texts }: Project,
  { SMTP_URL, MAIL_FROM }: NodeJS.ProcessEnv,
  homeUrl: () => string,
): Post | undefined {
  if (!SMTP_URL) return undefined;
  const transport = createTransport(smtpAddress(SMTP_URL).href);
  if (!MAIL_FROM?.includes('@'))
    throw new Error('SMTP_URL is set, so set MAIL_FROM too, such as "Acme <no-reply@example.com>".');

  // Field by field, since nodemailer has others that read files and fetch addresses.
  async function send({
    to,
    cc,
    bcc,
    replyTo,
    subject,
    text,
    html,
    attachments = [],
  }: MailMessage): Promise<void> {
    const { rejected } = await transport.sendMail({
      from: MAIL_FROM,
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
    if (rejected.length > 0) throw new Error(`The mail server refused ${rejected.join(', ')}.`);
  }

  function text(key: string, asked: string | undefined): string {
    const language = app.languages.find(({ code }) => code === asked)?.code ?? app.settings.language;
    return completeTexts(texts[CORE] ?? {}, language)[key] ?? key;
  }
  return { send, text, homeUrl, title: app.brand.title };
}
