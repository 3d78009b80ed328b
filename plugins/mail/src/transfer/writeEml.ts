import { packFiles, type FileData } from '@dashloom/core/api';
import { embedFile } from '@dashloom/core/transfer';
import type { Label, Mail } from '../api/generated';
import { outgoingText } from '../api/outgoingText';
import type { MailStore } from '../api/records';
import { STATE_HEADER, STATE_VERSION, type MailState } from './PortableMail';

function base64Lines(content: string | FileData['bytes']): string[] {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return (
    embedFile({ name: '', type: '', bytes })
      .replace(/^[^,]*,/, '')
      .match(/.{1,76}/g) ?? []
  );
}

/** Anything but plain words is encoded, in pieces that each fit a line and hold whole letters. */
function headerText(text: string): string {
  if (/^(\w+( \w+)*)?$/.test(text) && text.length < 70) return text;
  return (text.match(/.{1,11}/gsu) ?? [])
    .map((piece) => `=?UTF-8?B?${base64Lines(piece).join('')}?=`)
    .join('\r\n ');
}

function addressHeader(name: string, people: Mail['to']): string[] {
  const written = people.map((person) =>
    `${headerText(person.name)} <${person.email.replace(/[\s<>]/g, '')}>`.trim(),
  );
  return written.length > 0 ? [`${name}: ${written.join(',\r\n ')}`] : [];
}

const part = (type: string, content: string | FileData['bytes'], ...headers: string[]): string[] => [
  `Content-Type: ${type}`,
  'Content-Transfer-Encoding: base64',
  ...headers,
  '',
  ...base64Lines(content),
];

/** Base64 has no dash, so no content can hold the boundary. */
const multipart = (kind: string, parts: string[][]): string[] => [
  `Content-Type: multipart/${kind}; boundary="${kind}-part"`,
  '',
  ...parts.flatMap((lines) => [`--${kind}-part`, ...lines]),
  `--${kind}-part--`,
];

function attachmentPart({ name, type, bytes }: FileData): string[] {
  const encodedName = embedFile({ name, type, bytes: new Uint8Array() })
    .replace(/.*;name=|;base64,/g, '')
    .replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const plainType = /^(?!multipart)[\w.+-]+\/[\w.+-]+/.exec(type)?.[0] ?? 'application/octet-stream';
  return part(plainType, bytes, `Content-Disposition: attachment;\r\n filename*=UTF-8''${encodedName}`);
}

function emlOf(mail: Mail, labels: Label[], files: FileData[]): string {
  const { time, read, starred, important, draft, folder } = mail;
  const held = mail.labels
    .flatMap((id) => labels.filter((label) => label.id === id))
    .map(({ title, color }) => ({ title, color }));
  const state: MailState = { time, read, starred, important, draft, folder, labels: held };
  const html = mail.message + mail.quote;
  const body = multipart('alternative', [
    part('text/plain; charset=utf-8', outgoingText(html)),
    part('text/html; charset=utf-8', html),
  ]);
  return [
    ...Object.entries({ From: [mail.from], To: mail.to, Cc: mail.cc, Bcc: mail.bcc }).flatMap(
      ([name, people]) => addressHeader(name, people),
    ),
    `Subject: ${headerText(mail.subject)}`,
    `Date: ${new Date(time).toUTCString().replace('GMT', '+0000')}`,
    `${STATE_HEADER}: ${base64Lines(JSON.stringify({ version: STATE_VERSION, ...state })).join('\r\n ')}`,
    'MIME-Version: 1.0',
    ...(files.length > 0 ? multipart('mixed', [body, ...files.map(attachmentPart)]) : body),
    '',
  ].join('\r\n');
}

export async function writeMails(mails: Mail[], store: MailStore): Promise<FileData> {
  const labels = await store.label.find();
  const written: FileData[] = [];
  for (const mail of mails) {
    const files = await Promise.all(mail.attachments.map(({ id }) => store.blobs.get(id)));
    const bytes = new TextEncoder().encode(emlOf(mail, labels, files));
    written.push({ name: `${mail.time.slice(0, 10)} ${mail.subject}.eml`, type: 'message/rfc822', bytes });
  }
  return packFiles('mail.zip', written);
}
