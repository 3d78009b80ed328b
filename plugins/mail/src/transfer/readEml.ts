import { htmlToText } from '@dashloom/core/api';
import {
  embedFile,
  FileRefusal,
  readText,
  type Importer,
  type ImportFile,
  type Remark,
} from '@dashloom/core/transfer';
import PostalMime, { type Address, type Email } from 'postal-mime';
import { folderIds } from '../api/folders';
import type { Mail } from '../api/generated';
import { mendLetters } from './mendLetters';
import { STATE_HEADER, STATE_VERSION, type MailState, type PortableMail } from './PortableMail';

const MOST_ADDRESSES = 100;
const LONGEST_SUBJECT = 500;

/** A mail names its own encodings, unless an editor has saved it again as UTF-16, with a BOM or with other line ends. */
function sourceOf(file: ImportFile): Uint8Array | string {
  const start = file.bytes.subarray(0, 1000);
  const isResaved =
    start.includes(0) ||
    start[0] === 0xef ||
    !start.includes(10) ||
    /\r\r\n/.test(new TextDecoder().decode(start));
  return isResaved ? readText(file, { answers: {} }).text : file.bytes;
}

const peopleIn = (addresses: Address[] = []): Mail['to'] =>
  addresses
    .flatMap((address) => address.group ?? address)
    .map(({ name, address }) => ({ name, email: address }));

const asHtml = (text: string): string =>
  text
    .trimEnd()
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/\r?\n/g, '<br>');

function stateIn({ headers }: Email): Partial<MailState> {
  const { value = '' } = headers.find(({ key }) => key === STATE_HEADER.toLowerCase()) ?? {};
  try {
    const bytes = Uint8Array.from(atob(value), (character) => character.charCodeAt(0));
    const { version, ...state } = JSON.parse(new TextDecoder().decode(bytes)) as MailState & {
      version: number;
    };
    return version === STATE_VERSION ? state : {};
  } catch {
    return {};
  }
}

function contentOf({
  html,
  text = '',
  attachments,
}: Email): Pick<Mail, 'message' | 'text' | 'attachments' | 'hasAttachments'> {
  let message = html?.trimEnd() ?? asHtml(text);
  const files = attachments.map(({ filename, mimeType: type, content, contentId }, index) => {
    const bytes = new Uint8Array(content as ArrayBuffer);
    const fileName =
      filename?.replace(/.*[\\/]/, '') ||
      `attachment-${index + 1}.${type === 'message/rfc822' ? 'eml' : type.replace(/.*\/|\+.*/g, '')}`;
    const id = embedFile({ name: fileName, type, bytes });
    if (contentId && type.startsWith('image/'))
      message = message.replaceAll(`cid:${contentId.replace(/^<|>$/g, '')}`, () =>
        id.replace(/;name=[^;]*/, ''),
      );
    return { id, type, fileName, size: bytes.length };
  });
  return {
    message,
    text: text.trim() || htmlToText(message),
    attachments: files,
    hasAttachments: files.length > 0,
  };
}

const readEml: Importer<PortableMail> = async (file) => {
  const source = sourceOf(file);
  const parsed = await PostalMime.parse(source, { rfc822Attachments: true });
  const sourceText = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const [subject, text, html] = [parsed.subject, parsed.text, parsed.html].map(
    (words) => words && mendLetters(words, sourceText),
  );
  const email = { ...parsed, subject, text, html };
  if (!email.from && !email.subject && !email.date) throw new FileRefusal({ code: 'notEml' });
  const notes: Remark[] = [];
  function atMost<Item>(limit: number, items: Item[], code: string): Item[] {
    if (items.length > limit) notes.push({ at: '', code, values: { limit } });
    return items.slice(0, limit);
  }
  const [to = [], cc = [], bcc = []] = [email.to, email.cc, email.bcc].map((list) =>
    atMost(MOST_ADDRESSES, peopleIn(list), 'manyAddresses'),
  );
  const sent = Date.parse(email.date ?? '');
  if (Number.isNaN(sent)) notes.push({ at: '', code: 'noDate' });

  const record: PortableMail = {
    from: peopleIn(email.from && [email.from])[0] ?? { name: '', email: '' },
    to,
    cc,
    bcc,
    subject: atMost(LONGEST_SUBJECT, Array.from(email.subject ?? ''), 'shortened').join(''),
    ...contentOf(email),
    time: new Date(sent || 0).toISOString(),
    read: true,
    starred: false,
    important: false,
    draft: false,
    folder: folderIds.inbox,
    labels: [],
    ...stateIn(email),
  };
  return { records: [{ at: file.name, record }], skipped: [], notes };
};

export default readEml;
