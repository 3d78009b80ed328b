import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import settingsSchema from '../../../schema/settings.schema.json' with { type: 'json' };
import { applySettings, defaultSettings, layoutPresets, readSettings } from '../settings';

const choices = {
  themes: ['default', 'slate'],
  languages: [
    { code: 'en', name: 'English', direction: 'ltr' },
    { code: 'ar', name: 'العربية', direction: 'rtl' },
  ],
};

const nest = (path, value) => path.reduceRight((inner, key) => ({ [key]: inner }), value);
const leavesOf = (schema, path = []) =>
  schema.properties
    ? Object.entries(schema.properties).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [{ path, values: schema.enum ?? (schema.type === 'boolean' ? [true, false] : []) }];

describe('settings from outside', () => {
  it.each([null, undefined, 'dark', 7, [], [{ animations: false }]])(
    'count for nothing if they are %j',
    (junk) => {
      expect(readSettings(junk, choices)).toEqual({});
    },
  );

  it('keep their valid parts', () => {
    const mixed = { theme: { main: 'slate', navbar: 'gone' }, animations: 'no', language: 'xx', extra: 1 };
    expect(readSettings(mixed, choices)).toEqual({ theme: { main: 'slate' } });
  });

  it('may hold every value that the schema allows', () => {
    for (const { path, values } of leavesOf(settingsSchema)) {
      for (const value of values) expect(readSettings(nest(path, value), choices)).toEqual(nest(path, value));
    }
  });

  it('take their direction from the language, unless they name one', () => {
    expect(readSettings({ language: 'ar' }, choices).direction).toBe('rtl');
    expect(readSettings({ language: 'ar', direction: 'ltr' }, choices).direction).toBe('ltr');
  });

  it('leave the defaults whole, whatever junk stands at whatever depth', () => {
    const path = fc
      .tuple(fc.constantFrom(...leavesOf(settingsSchema)), fc.nat(4))
      .map(([leaf, depth]) => leaf.path.slice(0, depth));
    const junk = fc.jsonValue({ maxDepth: 2 }).filter((value) => typeof value !== 'boolean');
    fc.assert(
      fc.property(path, junk, (keys, value) => {
        expect(applySettings(defaultSettings, readSettings(nest(keys, value), choices))).toEqual(
          defaultSettings,
        );
      }),
      { seed: 1 },
    );
  });
});

describe('a layout style', () => {
  const folded = applySettings(defaultSettings, { layout: { config: { navbar: { folded: true } } } });

  it('starts from its own preset when it is new', () => {
    expect(applySettings(folded, { layout: { style: 'layout3' } }).layout.config).toEqual(
      layoutPresets.layout3,
    );
  });

  it('keeps its options when it is named again', () => {
    expect(applySettings(folded, { layout: { style: 'layout4' } })).toEqual(folded);
  });
});
