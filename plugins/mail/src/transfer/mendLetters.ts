function asWestern(bytes: Uint8Array): string {
  const decoder = new TextDecoder('windows-1252');
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, which has no "€" and no curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/**
 * Mends the text of a part that says it is Western: the signs that Node's decoder lacks, and the letters that an editor
 * has since saved as UTF-8 without changing what the part says.
 */
export function mendLetters(text: string, source: string): string {
  const western = text.replace(/[\u0080-\u009f]/g, (sign) => asWestern(Uint8Array.of(sign.charCodeAt(0))));
  if (!/charset="?(iso-8859-1|windows-1252|us-ascii)\b/i.test(source)) return western;
  const letters = [...new Set(source.match(/[^\p{ASCII}\ufffd]/gu))];
  return letters.reduce(
    (mended, letter) => mended.replaceAll(asWestern(new TextEncoder().encode(letter)), letter),
    western,
  );
}
