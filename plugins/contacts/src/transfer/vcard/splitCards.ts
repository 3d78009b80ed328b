import { readText } from '@dashloom/core/transfer';

// No kept library reads vCard 2.1, whose bare parameters and quoted-printable lines phones and Outlook still write.

export interface Property {
  /** In capitals. */
  name: string;
  /** Apple ties a label to a property by giving both a prefix, such as "item1". */
  group: string;
  /** By name in capitals. Bare ones, as in "TEL;WORK", count as TYPE. */
  parameters: Map<string, string[]>;
  /** Decoded, but with its backslashes. */
  value: string;
}

export interface Card {
  line: number;
  properties: Property[];
  isWhole: boolean;
}

const PROPERTY = /^(?:([\w-]+)\.)?([\w-]+)((?:;(?:"[^"]*"|[^:;"])*)*):(.*)$/s;

function parametersIn(text: string): Property['parameters'] {
  const parameters: Property['parameters'] = new Map();
  for (const [written] of text.matchAll(/(?:"[^"]*"|[^;"])+/g)) {
    const [, name = 'TYPE', value = ''] = /^(?:([\w-]+)=)?(.*)$/s.exec(written) ?? [];
    const key = name.toUpperCase();
    const plain = value.replaceAll('"', '');
    parameters.set(key, [...(parameters.get(key) ?? []), ...(key === 'TYPE' ? plain.split(',') : [plain])]);
  }
  return parameters;
}

function decodeQuotedPrintable(text: string, encoding: string | undefined): string {
  // What is not escaped was decoded with the file, and may be a part of a word in a code page.
  return text.replace(/(?:=[\da-f]{2}|[ -<>-~])+/gi, (run) => {
    if (!run.includes('=')) return run;
    const binary = run.replace(/=([\da-f]{2})/gi, (_escape, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    try {
      return readText({ name: '', bytes }, { answers: { encoding } }).text;
    } catch {
      // Android cuts a long value in the middle of a letter.
      return new TextDecoder().decode(bytes).replace(/\ufffd$/, '');
    }
  });
}

interface Line {
  number: number;
  text: string;
  isQuotedPrintable: boolean;
}

/** Joins folded lines, soft breaks, and the rest of a value whose writer forgot to fold it. */
function unfold(text: string): Line[] {
  const lines: Line[] = [];
  let isSoftlyBroken = false;
  for (const [index, line] of text.split('\n').entries()) {
    const last = lines.at(-1);
    if (last && isSoftlyBroken && !/^END:VCARD\s*$/i.test(line))
      last.text = last.text.trimEnd().slice(0, -1) + line;
    else if (last && /^[ \t]/.test(line) && !/^END:VCARD/i.test(last.text)) last.text += line.slice(1);
    else if (PROPERTY.test(line.trimStart()))
      lines.push({
        number: index + 1,
        text: line.trimStart(),
        isQuotedPrintable: /^[^:]*quoted-printable/i.test(line),
      });
    else if (last && line) last.text += `\n${line}`;
    isSoftlyBroken = line.trimEnd().endsWith('=') && !!lines.at(-1)?.isQuotedPrintable;
  }
  return lines;
}

/** `encoding` is for quoted-printable text that names none. */
export function splitCards(text: string, encoding: string | undefined): Card[] {
  const cards: Card[] = [];
  const open: Card[] = [];
  // Files that were joined have a BOM before each part.
  for (const line of unfold(text.replace(/\ufeff(?=BEGIN:)/gi, '\n'))) {
    const [, group = '', written = '', parameterText = '', raw = ''] = PROPERTY.exec(line.text) ?? [];
    const name = written.toUpperCase();
    const isEdge = /^vcard\b/i.test(raw.trim());
    if (name === 'BEGIN' && isEdge) {
      const card: Card = { line: line.number, properties: [], isWhole: false };
      // Only an assistant's card lies inside another. Otherwise the last one was cut off.
      if (open.at(-1)?.properties.at(-1)?.name !== 'AGENT') {
        open.length = 0;
        cards.push(card);
      }
      open.push(card);
    } else if (name === 'END' && isEdge) Object.assign(open.pop() ?? {}, { isWhole: true });
    else {
      const parameters = parametersIn(parameterText);
      const value = line.isQuotedPrintable
        ? decodeQuotedPrintable(raw, parameters.get('CHARSET')?.[0] ?? encoding)
        : raw;
      open.at(-1)?.properties.push({ name, group: group.toLowerCase(), parameters, value });
    }
  }
  return cards;
}
