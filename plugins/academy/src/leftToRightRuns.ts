const rightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const run = /((?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\+\d+(?:[ .,-]\d+)*%?|\d+(?:[ -]\d+){2,})/;

/**
 * Splits a text so that every second part is an e-mail address, a phone number or a signed figure.
 * Among right-to-left words, their pieces would otherwise swap places.
 */
export const leftToRightRuns = (text: string): string[] =>
  rightToLeft.test(text) ? text.split(run) : [text];

/** The same for HTML, which is still to be sanitised. */
export function isolateRuns(html: string): string {
  if (!rightToLeft.test(html)) return html;
  const isolated = (text: string): string =>
    text
      .split(run)
      .map((part, index) => (index % 2 ? `<bdi dir="ltr">${part}</bdi>` : part))
      .join('');
  return html
    .split(/(<[^<>]*>)/)
    .map((part, index) => (index % 2 ? part : isolated(part)))
    .join('');
}
