import { existsSync, readdirSync } from 'node:fs';
import { walkTokens } from 'marked';
import { expect, it } from 'vitest';
import { images } from './images';
import { manual } from './manual';
import { isOutside, parse, resolveLink } from './parse';
import { readStatechart } from './readStatechart';

const repository = new URL('../../../../', import.meta.url);
const anchorsOf = (markdown: string) => [...parse(markdown).headings.values()].map(({ id }) => `#${id}`);

it('has a page with a title and an address of its own for every file under docs/', () => {
  const files = readdirSync(new URL('docs', repository), { recursive: true, encoding: 'utf8' });
  expect(manual.map(({ path }) => path).toSorted()).toEqual(
    files.filter((file) => file.endsWith('.md')).toSorted(),
  );
  expect(manual.filter(({ path, title }) => title === path)).toEqual([]);
  expect(new Set(manual.map(({ params }) => JSON.stringify(params))).size).toBe(manual.length);
});

it('has no link or image that leads nowhere', () => {
  const links = manual.flatMap(({ path, body }) => {
    const found: { from: string; href: string }[] = [];
    void walkTokens(parse(body).tokens, (token) => {
      if ((token.type === 'link' || token.type === 'image') && !isOutside(token.href))
        found.push({ from: path, href: token.href });
    });
    return found;
  });
  const broken = links.filter(({ from, href }) => {
    const { path, hash } = resolveLink(from, href);
    const page = manual.find((file) => file.path === path);
    if (page) return hash && !anchorsOf(page.body).includes(hash);
    return !images.has(path) && !(path.startsWith('/') && existsSync(new URL(`.${path}`, repository)));
  });
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});

it('gives headings the anchors that GitHub does', () => {
  expect(anchorsOf('## `app.json`, in short\n## Calls\n### Calls')).toEqual([
    '#appjson-in-short',
    '#calls',
    '#calls-1',
  ]);
});

it('reads every Mermaid chart in the manual, with nested states and their titles', () => {
  const sources = manual.flatMap(({ body }) => body.match(/(?<=```mermaid\n)[^`]+/g) ?? []);
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.filter((source) => !readStatechart(source))).toEqual([]);

  const nested = 'stateDiagram-v2\n[*] --> a\nstate a {\nstate "on" as aOn\noff --> aOn: FLIP\n}';
  expect(readStatechart(nested)).toEqual({
    parts: [{ to: 'a' }, { name: 'a', parts: [{ from: 'off', to: 'on', event: 'FLIP' }] }],
  });
  expect(readStatechart('stateDiagram-v2\nnote left of a: text')).toBeUndefined();
});
