const accentsAndVowelMarks = /[\u0300-\u036f]|[\u064b-\u065f]|[\u06d6-\u06ed]|\u0670|\u0640/g;

/** Letters that no Unicode decomposition joins with the letter that people type for them. */
const sameLetter: Record<string, string> = {
  ı: 'i',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ς: 'σ',
  ٱ: 'ا',
  ى: 'ي',
  ة: 'ه',
};

/** Arabic-Indic and Persian digits as 0 to 9. */
export function latinDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** A write folds the same name for its search text, its sort keys and whatever a hook derives. */
const lately = new Map<string, string>();
const REMEMBERED = { count: 100, length: 200 };

/** Text as every search compares it: without case, accents, Turkish dots or Arabic marks. */
export function foldText(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  const known = lately.get(text);
  if (known !== undefined) return known;
  const plain = text.normalize('NFKD').toLowerCase().replace(accentsAndVowelMarks, '');
  const folded = latinDigits(plain.replace(/[ıßøłđςٱىة]/g, (letter) => sameLetter[letter] ?? letter));
  if (lately.size === REMEMBERED.count) lately.clear();
  if (text.length <= REMEMBERED.length) lately.set(text, folded);
  return folded;
}

export function searchWords(query: string): string[] {
  return foldText(query).split(/\s+/).filter(Boolean);
}

/** Whether the text holds each word of the query. */
export function matchesSearch(text: string, query: string): boolean {
  const folded = foldText(text);
  return searchWords(query).every((word) => folded.includes(word));
}

/** The start of a text, without the half of an emoji that `slice` can leave. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
}

/** Orders by plain comparison as people expect: without case or accents, and 2 before 10. */
export function sortKey(text: string): string {
  return foldText(startOf(text, 200))
    .trim()
    .replace(/0*(\d{1,99})/g, (_match, digits: string) => String(digits.length).padStart(2, '0') + digits);
}
