import { hasWord, type CellValue, type Column } from '@dashloom/core/internal/files';
import { fieldNames, fieldTitles } from './names';

export type FieldType =
  | 'text'
  | 'longText'
  | 'number'
  | 'money'
  | 'boolean'
  | 'date'
  | 'choice'
  | 'tags'
  | 'email'
  | 'url';

export interface Field {
  name: string;
  title: string;
  type: FieldType;
  column: Column;
  values: (CellValue | string[] | undefined)[];
  /** How many rows have a value, and the values that occur, in the file's order. */
  filled: number;
  distinct: CellValue[];
}

const LONG_TEXT = 120;
const LONG_SHARE = 0.1;
const MOST_CHOICES = 12;
const LONGEST_OPTION = 40;

export const namesRecord = hasWord(
  'name title subject summary headline ad adı isim başlık titel bezeichnung nom titre nombre nome اسم название имя',
);
const namesTags = hasWord('tags labels keywords categories skills etiketler schlagworte etiquetas وسوم');
const namesClosedSet =
  hasWord(`status stage priority type kind category level tier plan severity gender size phase
  durum aşama öncelik tür kategori kategorie priorität statut estado حالة نوع مرحلة فئة أولوية`);
const namesOpenSet =
  hasWord(`name title subject city town country state address street company organization organisation
  customer client vendor supplier owner author assignee manager rep contact product item brand phone code sku id zip
  note notes comment comments description ad adı isim şehir firma müşteri stadt ort kunde nom ville nombre ciudad
  اسم مدينة شركة عميل`);
const namesProse = hasWord(
  'notes note description comment comments body remarks notlar açıklama beschreibung ملاحظات وصف',
);

function asTags(texts: (string | undefined)[]): (string[] | undefined)[] {
  const separator = [':::', '|', ';', '،'].find((mark) => texts.some((text) => text?.includes(mark))) ?? ',';
  return texts.map((text) =>
    text
      ? [
          ...new Set(
            text
              .split(separator)
              .map((tag) => tag.trim())
              .filter(Boolean),
          ),
        ]
      : undefined,
  );
}

/** A choice refuses every other value, so it takes a few short values that keep coming back. */
function isChoice(header: string, texts: string[], distinct: string[]): boolean {
  if (distinct.length < 2 || distinct.length > MOST_CHOICES) return false;
  if (distinct.some((text) => text.length > LONGEST_OPTION || /@|:\/\/|^[^\p{L}]{2,}$/u.test(text)))
    return false;
  if (new Set(distinct.map((text) => text.toLowerCase())).size < distinct.length) return false;
  if (namesClosedSet(header)) return texts.length > distinct.length;
  const seenOnce = distinct.filter((text) => texts.indexOf(text) === texts.lastIndexOf(text));
  return !namesOpenSet(header) && texts.length >= distinct.length * 4 && seenOnce.length <= texts.length / 20;
}

function textType({ header, misfit }: Column, texts: string[], distinct: string[]): FieldType {
  // A field of one line would drop the line breaks at the first edit.
  if (distinct.some((text) => text.includes('\n'))) return 'longText';
  if (
    namesTags(header) &&
    distinct.every((text) => text.split(/[,;|،]|:::/).every((tag) => tag.length <= LONGEST_OPTION * 2))
  )
    return 'tags';
  // One long name among thousands does not make names prose.
  const long = distinct.filter((text) => text.length > LONG_TEXT);
  if (namesProse(header) || (long.length > distinct.length * LONG_SHARE && !namesRecord(header)))
    return 'longText';
  return !misfit && isChoice(header, texts, distinct) ? 'choice' : 'text';
}

function typeOf(column: Column, present: CellValue[], distinct: CellValue[]): FieldType {
  if (column.kind === 'text') return textType(column, present as string[], distinct as string[]);
  if (column.kind === 'instant') return 'date';
  // Without a zone it is no instant, and giving it one would show other readers another hour.
  if (column.kind === 'dateTime') return 'text';
  return column.currency ? 'money' : column.kind;
}

export function inferFields(columns: Column[]): Field[] {
  const names = fieldNames(columns.map(({ header }) => header));
  const titles = fieldTitles(
    columns.map(({ header, isPercent }) =>
      isPercent && !header.includes('%') ? `${header} (%)`.trim() : header,
    ),
  );
  return columns.map((column, index) => {
    const present = column.values.filter((value) => value !== undefined);
    const distinct = [...new Set(present)];
    const type = typeOf(column, present, distinct);
    return {
      name: names[index] as string,
      title: titles[index] as string,
      type,
      column,
      values: type === 'tags' ? asTags(column.values as (string | undefined)[]) : column.values,
      filled: present.length,
      distinct,
    };
  });
}
