import { TableError } from './TableError';

export interface DecodedText {
  text: string;
  encoding: string;
  /** Where the encoding is a code page that nobody named: a word by which to tell whether it is the right one. */
  sample?: string;
}

const SAMPLE_BYTES = 65_536;
const SAVE_AS_CSV = 'Open it in a spreadsheet program and save it as CSV.';

const otherFormats: [signature: RegExp, code: string, message: string][] = [
  [/^504b0(304|506)/, 'workbook', `It is a workbook (.xlsx, .ods) or a zip archive, not CSV. ${SAVE_AS_CSV}`],
  [/^d0cf11e0/, 'workbook', `It is an Excel workbook (.xls), not CSV. ${SAVE_AS_CSV}`],
  [/^25504446/, 'notText', 'It is a PDF document, not CSV.'],
  [/^1f8b/, 'notText', 'It is compressed with gzip. Unpack it first.'],
  [/^(fffe0000|0000feff)/, 'saveAsUtf8', 'It is in UTF-32. Save it as UTF-8.'],
];
const byteOrderMarks = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
const nonLatinCodePages = [
  'windows-1256',
  'windows-1251',
  'windows-1253',
  'windows-1255',
  'shift_jis',
  'gbk',
  'euc-kr',
];

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, which has no "€" and no curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function knownEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new TableError(
      { code: 'saveAsUtf8' },
      `"${label}" is not a known encoding, such as utf-8, utf-16le or windows-1254.`,
      {
        option: 'encoding',
      },
    );
  }
}

/** Whatever its script, a table has delimiters and line ends, and UTF-16 puts a zero byte beside each. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const isMark = (byte?: number): boolean => '\n\r\t,; '.includes(String.fromCharCode(byte ?? 0));
  let [little, big, marks] = [0, 0, 0];
  for (let index = 0; index < Math.min(bytes.length, SAMPLE_BYTES); index += 2) {
    if (isMark(bytes[index]) || isMark(bytes[index + 1])) marks += 1;
    if (bytes[index + 1] === 0 && isMark(bytes[index])) little += 1;
    if (bytes[index] === 0 && isMark(bytes[index + 1])) big += 1;
  }
  // Other characters may hold such a byte too, but one stray zero does not make UTF-16.
  if (Math.max(little, big) < Math.max(2, marks / 10) || bytes.length % 2 === 1) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The first word that is not plain ASCII. */
function sampleOf(text: string): string {
  const at = text.search(/\P{ASCII}/u);
  return /[^\s,;"|]*\P{ASCII}[^\s,;"|]*/u.exec(text.slice(Math.max(0, at - 20), at + 20))?.[0] ?? '';
}

const lineAt = (text: string, offset: number): number => countOf(text.slice(0, offset), /\r*\n|\r/g) + 1;

function assertText(text: string): void {
  // oxlint-disable-next-line no-control-regex -- control characters are what gives a binary file away
  const controls = countOf(text.slice(0, SAMPLE_BYTES), /[\u0000-\u0008\u000e-\u0019]/g);
  if (controls > Math.max(1, Math.min(text.length, SAMPLE_BYTES) / 50))
    throw new TableError({ code: 'notText' }, `It is a binary file, not text. ${SAVE_AS_CSV}`);
  if (text.includes('\0'))
    throw new TableError(
      { code: 'notText' },
      `Line ${lineAt(text, text.indexOf('\0'))} holds a zero byte, as binary files do and text does not. Remove it.`,
    );
}

/** That code page keeps Latin letters at the very bytes where other scripts have their commonest ones. */
function readsAsArabic(text: string): boolean {
  const words = text.match(/\P{ASCII}{3,}/gu)?.join('') ?? '';
  return (
    !/[^\u0600-\u06ff\u00a0\u00ab\u00bb\u2000-\u206f]/.test(words) &&
    countOf(words, /[لمنهوي]/g) > words.length / 8
  );
}

function guessCodePage(bytes: Uint8Array): string {
  const western = decode(bytes, 'windows-1252');
  assertText(western);
  // Damaged UTF-8 must not pass for a code page, in which its every accent would be two wrong letters.
  const asUtf8 = decode(bytes, 'utf-8');
  if (countOf(asUtf8, /[^\p{ASCII}\ufffd]/gu) >= countOf(asUtf8, /\ufffd/g)) return 'utf-8';

  // Latin scripts have an accent here and there. Others fill whole words with such bytes.
  const inRuns = western.match(/\P{ASCII}{4,}|(?<![a-z])[À-ÿ]{3}(?![a-z])/giu)?.join('').length ?? 0;
  if (inRuns > countOf(western, /\P{ASCII}/gu) / 3) {
    if (readsAsArabic(decode(bytes, 'windows-1256'))) return 'windows-1256';
    const choices = nonLatinCodePages.map((value) => ({ value, meaning: sampleOf(decode(bytes, value)) }));
    throw new TableError(
      { code: 'codePage' },
      'It is not Unicode, and does not say which code page it is in.',
      {
        option: 'encoding',
        choices,
      },
    );
  }
  // Turkish ğ, ı and ş have the bytes of Icelandic ð, ý and þ, but Turkish has no acute accents.
  const isTurkish = countOf(western, /[ðýþ]/gi) > 2 * countOf(western, /[áíóúæ]/gi);
  return isTurkish ? 'windows-1254' : 'windows-1252';
}

export function decodeText(bytes: Uint8Array, named?: string): DecodedText {
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const [, code = '', refusal] = otherFormats.find(([signature]) => signature.test(start)) ?? [];
  if (refusal) throw new TableError({ code }, refusal);

  const [, marked] = Object.entries(byteOrderMarks).find(([mark]) => start.startsWith(mark)) ?? [];
  const certain =
    marked ?? (named && knownEncoding(named)) ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : '');
  const encoding = certain || guessCodePage(bytes);
  const text = decode(bytes, encoding);
  assertText(text);

  // In sound UTF-8, the replacement character is one that the file really holds.
  const damage = encoding === 'utf-8' && isUtf8(bytes) ? -1 : text.indexOf('\ufffd');
  if (damage >= 0) {
    throw new TableError(
      { code: 'damaged', values: { line: lineAt(text, damage) } },
      `Line ${lineAt(text, damage)} has bytes that are not ${encoding}. Mend that line, or save the file again as UTF-8.`,
      marked ? undefined : { option: 'encoding' },
    );
  }
  return { text, encoding, sample: certain ? undefined : sampleOf(text) };
}
