import type { FileData } from '@dashloom/core/api';
import { toBase64 } from '@exodus/bytes/base64.js';
import { Mailbox, MIMEMessage } from 'mimetext/browser';
import type { Address } from '../api/generated';

// mimetext lays a message out, but neither folds nor escapes what it is given. That is done here.

const utf8 = (text: string): FileData['bytes'] => new TextEncoder().encode(text);

/** Short enough for a line when encoded, and with whole letters. */
const piecesOf = (text: string): string[] => text.match(/.{1,11}/gsu) ?? [];

export const folded = (base64: string): string => base64.match(/.{1,76}/g)?.join('\r\n') ?? '';

export const base64Lines = (content: string | FileData['bytes']): string =>
  folded(toBase64(typeof content === 'string' ? utf8(content) : content));

const LINE_BYTES = 57;
const BYTES_AT_A_TIME = 1024 * LINE_BYTES;

/** `base64Lines` of a file that comes in pieces of any length. */
export async function* base64Pieces(pieces: AsyncIterable<FileData['bytes']>): AsyncGenerator<string> {
  const batch = new Uint8Array(BYTES_AT_A_TIME);
  let filled = 0;
  for await (const piece of pieces) {
    for (let taken = 0; taken < piece.length;) {
      // Only now is it known that another line follows.
      if (filled === batch.length) {
        yield `${base64Lines(batch)}\r\n`;
        filled = 0;
      }
      const part = piece.subarray(taken, taken + batch.length - filled);
      batch.set(part, filled);
      filled += part.length;
      taken += part.length;
    }
  }
  yield base64Lines(batch.subarray(0, filled));
}

export function newMessage(): MIMEMessage {
  const message = new MIMEMessage({
    eol: '\r\n',
    // The library puts a subject or a name into one encoded word, whatever its length.
    toBase64: (text) => piecesOf(text).map(base64Lines).join('?=\r\n =?utf-8?B?'),
    toBase64WebSafe: base64Lines,
    validateContentType: (type) => type,
  });
  // It would also demand a subject, make up an id, and take only one address to reply to.
  message.headers.fields = message.headers.fields
    .filter(({ name }) => name === 'Subject' || name === 'MIME-Version')
    .map((field) => ({ ...field, required: false }));
  return message;
}

export function setAddresses(message: MIMEMessage, lists: Record<string, Address[]>): void {
  for (const [header, people] of Object.entries(lists)) {
    const mailboxes = people.map(
      ({ name, email }) => new Mailbox({ name, addr: email.replace(/[\s<>]/g, '') }),
    );
    if (people.length > 0) message.setHeader(header, message.headers.dumpMailboxMulti(mailboxes));
  }
}

/** As RFC 2231 writes it. The library would take a file with "inline" in its name for a picture in the text. */
function fileNameParameters(name: string): string[] {
  const escaped = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return piecesOf(name).map((piece, index) => {
    const value = encodeURIComponent(piece.replace(/\p{Cs}/gu, '\ufffd')).replace(
      /['()*]|i(?=nline)/g,
      escaped,
    );
    return `filename*${index}*=${index === 0 ? "UTF-8''" : ''}${value}`;
  });
}

export function attach(message: MIMEMessage, { name, type }: Omit<FileData, 'bytes'>, data: string): void {
  const contentType = /^(?!multipart)[\w.+-]+\/[\w.+-]+/.exec(type)?.[0] ?? 'application/octet-stream';
  message.addAttachment({ filename: '', contentType, data }).setHeaders({
    'Content-Type': contentType,
    'Content-Disposition': ['attachment', ...fileNameParameters(name)].join(';\r\n '),
  });
}
