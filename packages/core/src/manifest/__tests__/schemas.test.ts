import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';

const folder = new URL('../../../schema/', import.meta.url);

function keysOf(schema, path = '') {
  if (typeof schema !== 'object') return [];
  const named = Object.entries({ ...schema.properties, ...schema.patternProperties });
  return [
    ...named.flatMap(([key, inner]) => [
      { path: `${path}.${key}`, ...inner },
      ...keysOf(inner, `${path}.${key}`),
    ]),
    ...keysOf(schema.additionalProperties, `${path}.*`),
    ...keysOf(schema.items, `${path}[]`),
  ];
}

describe.each(readdirSync(folder))('%s', (file) => {
  const schema = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));

  it('is a valid JSON schema', () => {
    expect(new Ajv().validateSchema(schema)).toBe(true);
  });

  it('describes every key', () => {
    const keys = keysOf(schema);
    expect(keys).not.toEqual([]);
    expect(keys.filter(({ description }) => !description).map(({ path }) => path)).toEqual([]);
  });
});
