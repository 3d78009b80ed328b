import type { MarkedToken, Token, Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { CodeBlock } from '../parts/CodeBlock';
import { images } from './images';
import { ManualLink } from './ManualLink';
import { resolveLink, type Parsed } from './parse';
import { readStatechart } from './readStatechart';
import { StatechartView } from './StatechartView';

const entities: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', nbsp: '\u00a0' };
const decode = (text: string): string =>
  text.replace(/&(\w+);/g, (whole, name: string) => entities[name] ?? whole);
const plainTags: Record<string, string | undefined> = {
  paragraph: 'p',
  blockquote: 'blockquote',
  list_item: 'li',
  strong: 'strong',
  em: 'em',
  del: 'del',
};

/** Elements and not HTML, so that links go through the router and nothing in a file can run. */
export function renderMarkdown(path: string, { tokens, headings }: Parsed): ReactNode {
  const all = (list: Token[] = []): ReactNode =>
    list.map((token, index) => <Fragment key={index}>{one(token as MarkedToken)}</Fragment>);

  const row = (cells: Tokens.TableCell[], key: number): ReactNode => (
    <tr key={key}>
      {cells.map(({ header, align, text, tokens: content }, index) =>
        createElement(
          header && text ? 'th' : 'td',
          { key: index, style: { textAlign: align ?? undefined } },
          all(content),
        ),
      )}
    </tr>
  );

  function one(token: MarkedToken): ReactNode {
    switch (token.type) {
      case 'heading': {
        const { id, text } = headings.get(token) ?? {};
        return createElement(`h${Math.max(2, token.depth)}`, { id }, <Link to={`#${id}`}>{text}</Link>);
      }
      case 'code': {
        const chart = token.lang === 'mermaid' && readStatechart(token.text);
        return (
          <div>
            {chart ? (
              <StatechartView chart={chart} />
            ) : (
              <CodeBlock code={token.text} language={token.lang ?? ''} />
            )}
          </div>
        );
      }
      case 'table':
        return (
          <div tabIndex={0}>
            <table>
              <thead>{row(token.header, 0)}</thead>
              <tbody>{token.rows.map(row)}</tbody>
            </table>
          </div>
        );
      case 'list':
        return token.ordered ? (
          <ol start={token.start || 1}>{all(token.items)}</ol>
        ) : (
          <ul>{all(token.items)}</ul>
        );
      case 'link':
        return (
          <ManualLink from={path} href={token.href}>
            {all(token.tokens)}
          </ManualLink>
        );
      case 'image': {
        const src = images.get(resolveLink(path, token.href).path);
        return src ? <img src={src} alt={token.text} /> : token.text;
      }
      case 'codespan':
        return <code>{token.text}</code>;
      case 'br':
      case 'hr':
        return createElement(token.type);
      case 'text':
        return token.tokens ? all(token.tokens) : decode(token.text);
      case 'escape':
      case 'html':
        return token.text.startsWith('<!--') ? null : token.text;
      default: {
        const tag = plainTags[token.type];
        return tag && 'tokens' in token && createElement(tag, null, all(token.tokens));
      }
    }
  }
  return all(tokens);
}
