import { FileRefusal, readText, type Importer, type Reading } from '@dashloom/core/transfer';
import type { PortableContact } from '../PortableContact';
import { readCard } from './readCard';
import { splitCards } from './splitCards';

/** Version 2.1 names its code page on each property. Unicode that still says so has been saved again since. */
function declaredCodePage(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') && !text.includes('\0')
    ? /;CHARSET=(windows-125\d|iso-8859-\d+|shift_jis|gb\w+|big5|koi8-r)\b/i.exec(text)?.[1]
    : undefined;
}

const readCards: Importer<PortableContact> = (file, { answers }) => {
  const { text, notes } = readText(file, {
    answers: { encoding: answers.encoding ?? declaredCodePage(file.bytes) },
  });
  const cards = splitCards(text, answers.encoding);
  if (cards.length === 0) throw new FileRefusal({ code: 'notVcard' });
  const reading: Reading<PortableContact> = { records: [], skipped: [], notes };
  for (const card of cards) {
    const { line: at, isWhole, properties } = card;
    const isGroup = properties.some(
      ({ name, value }) => /^(X-ADDRESSBOOKSERVER-)?KIND$/.test(name) && /^group/i.test(value),
    );
    const record =
      isWhole && !isGroup ? readCard(card, (code, values) => notes.push({ at, code, values })) : undefined;
    if (record?.displayName) reading.records.push({ at, record });
    else reading.skipped.push({ at, code: !isWhole ? 'cutOff' : isGroup ? 'groupCard' : 'nameless' });
  }
  return reading;
};

export default readCards;
