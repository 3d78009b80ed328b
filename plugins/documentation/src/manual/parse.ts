import { lexer, walkTokens, type Token } from 'marked';

export interface Heading {
  id: string;
  depth: number;
  text: string;
}

export interface Parsed {
  tokens: Token[];
  headings: Map<Token, Heading>;
}

/** A file's tokens, and the anchors that GitHub gives its headings, so that one link works in both places. */
export function parse(markdown: string): Parsed {
  const tokens = lexer(markdown);
  const headings = new Map<Token, Heading>();
  const seen = new Map<string, number>();
  void walkTokens(tokens, (token) => {
    if (token.type !== 'heading') return;
    const text = (token.text as string).replace(/\[([^\]]*)\]\([^)]*\)/g, '$1').replaceAll('`', '');
    const slug = text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    const earlier = seen.get(slug) ?? 0;
    seen.set(slug, earlier + 1);
    headings.set(token, { id: earlier ? `${slug}-${earlier}` : slug, depth: token.depth as number, text });
  });
  return { tokens, headings };
}

export const isOutside = (href: string): boolean => /^(https?|mailto):/.test(href);

/** Where a relative link in a file leads. A path that leaves docs/ keeps its leading "/". */
export function resolveLink(from: string, href: string): { path: string; hash: string } {
  const { pathname, hash } = new URL(href, `file:///docs/${from}`);
  return { path: pathname.replace(/^\/docs\//, ''), hash };
}
