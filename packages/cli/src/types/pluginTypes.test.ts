import { listParameters, type ResolvedPlugin } from '@dashloom/core/internal';
import { expect, it } from 'vitest';
import { pluginTypes } from './pluginTypes';

const typesOf = (schemas: object) =>
  pluginTypes({ schemas, endpoints: {}, models: {}, options: {} } as unknown as ResolvedPlugin);
const withTexts = (names: string, required: string[] = []) => ({
  type: 'object',
  required,
  properties: Object.fromEntries(names.split(' ').map((name) => [name, { type: 'string' }])),
});

it('names an earlier type in place of repeating its fields', async () => {
  const types = await typesOf({
    'find.reply': withTexts('a b c d e', ['a', 'e']),
    book: withTexts('a b c d', ['a']),
    teamBook: withTexts('a b c d', ['a']),
  });
  expect(types).toContain('export interface Book {');
  expect(types).toContain('export type TeamBook = Book;');
  expect(types).toContain('export interface FindReply extends Book {\n  e: string;\n}');
});

it('spells out a type whose fields differ, or are too few to be alike by design', async () => {
  const types = await typesOf({
    book: withTexts('a b c d', ['a']),
    changes: withTexts('a b c d'),
    open: { ...withTexts('a b c d', ['a']), additionalProperties: true },
    pair: withTexts('x y'),
    otherPair: withTexts('x y'),
  });
  for (const name of ['Changes', 'Open', 'OtherPair']) expect(types).toContain(`export interface ${name} {`);
});

it("gives a list's query core's type, unless it narrows one of the parameters", async () => {
  const types = await typesOf({
    'books.query': { type: 'object', properties: listParameters },
    'sorted.query': { type: 'object', properties: { ...listParameters, sort: { enum: ['title'] } } },
  });
  expect(types).toContain('export type BooksQuery = core.ListQuery;');
  expect(types).toContain("sort?: 'title';");
});
