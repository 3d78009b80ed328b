import { hasWord, namesPrice, wordsOf } from '@dashloom/core/internal/tables';
import type { Field, FieldType } from './inferFields';

export interface Layout {
  titleField?: Field;
  columns: Field[];
  filters: Field[];
  search: Field[];
}

const MOST_COLUMNS = 7;
const MOST_FILTERS = 4;

const namesRecord = hasWord(
  'name title subject summary ad adı isim başlık titel bezeichnung nom titre nombre nome اسم название имя',
);

const ofType = (fields: Field[], ...types: FieldType[]): Field[] =>
  types.flatMap((type) => fields.filter((field) => field.type === type));

/** Words that tell the rows apart, best under a header such as "Name". */
function titleScore({ column, distinct, values, type }: Field): number {
  const sample = distinct.slice(0, 100);
  const inWords =
    sample.filter((value) => /^\D*\p{L}{2}\D*$|\p{L}{2} \S/u.test(String(value))).length / sample.length;
  const hint = namesRecord(column.header) ? (wordsOf(column.header).length === 1 ? 2 : 1) : 0;
  // Rounded, so that an earlier column wins unless a later one is plainly better.
  return (
    Math.round((distinct.length / values.length) * 2) + Math.round(inWords) + hint + (type === 'text' ? 1 : 0)
  );
}

export function chooseLayout(fields: Field[]): Layout {
  const used = fields.filter(({ filled }) => filled > 0);
  const [titleField] = [
    ...ofType(used, 'text', 'email').toSorted((a, b) => titleScore(b) - titleScore(a)),
    ...ofType(used, 'date', 'number', 'choice', 'url', 'longText', 'money'),
  ];

  const others = used.filter((field) => field !== titleField && field.type !== 'longText');
  // What a list is scanned for comes before what is mostly empty or too wide.
  const rank = ({ type, filled, values, column }: Field): number =>
    (type === 'url' || filled < values.length / 3 ? 2 : 0) +
    (['choice', 'money', 'email', 'date'].includes(type) || namesPrice(column.header) ? 0 : 1);
  const shown = new Set(others.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_COLUMNS - 1));
  const searched = ofType(fields, 'text', 'email', 'longText', 'tags', 'choice');
  return {
    titleField,
    columns: [...(titleField ? [titleField] : []), ...others.filter((field) => shown.has(field))],
    filters: ofType(others, 'choice', 'boolean', 'tags', 'date').slice(0, MOST_FILTERS),
    search: fields.filter((field) => field === titleField || searched.includes(field)),
  };
}
