import { htmlToText } from '@dashloom/core/api';

/** The text part of an outgoing mail, with each link's address after it unless that is its text. */
export function outgoingText(html: string): string {
  return htmlToText(
    html.replace(/<a\s[^<>]*?href="([^"<>]*)"[^<>]*>([^<]*)/gi, (_link, href: string, text: string) =>
      href.endsWith(text) && text ? text : `${text} (${href})`,
    ),
  );
}
