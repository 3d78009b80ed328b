import { expect, it } from 'vitest';
import { readLink } from './readLink';

it('completes and names a web address', () => {
  expect(readLink('example.com/plan/?a=1')).toEqual({
    url: 'https://example.com/plan/?a=1',
    name: 'example.com/plan',
  });
  expect(readLink('example.com:8080')?.url).toBe('https://example.com:8080/');
  expect(readLink('http://wiki')?.url).toBe('http://wiki/');
});

it.each(['javascript:void(0)', 'mailto:a@example.com', 'two words.com', 'word', 'https://'])(
  'refuses %s',
  (typed) => {
    expect(readLink(typed)).toBeUndefined();
  },
);
