/** A title in the middle of a phrase. English writes "New deal", but "VAT rate" keeps its capitals. */
export function inSentence(title: string, language: string): string {
  return language.startsWith('en') && /^\p{Lu}\p{Ll}+( \p{Ll}+)*$/u.test(title) ? title.toLowerCase() : title;
}
