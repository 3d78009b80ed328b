import { describe, expect, it } from 'vitest';
import { completeTexts, neededKeys } from '../readTexts';
import { config, manifest, writeProject } from './writeProject';

const en = { title: 'Deals', count_one: 'One deal', count_other: '{{count}} deals' };

describe("a plugin's texts", () => {
  const project = (texts, translations) =>
    writeProject({
      'config/app.json': config({ plugins: { crm: { translations } } }),
      'config/de.json': { title: 'Geschäfte' },
      'plugins/crm/plugin.json': manifest('crm', { translations: { en: './en.json' } }),
      'plugins/crm/en.json': texts,
    });

  it("are flattened, with the integrator's over them", () => {
    const own = { title: 'Deals', form: { save: 'Save', cancel: 'Cancel' } };
    expect(project(own, { en: { form: { save: 'Keep' } }, de: './de.json' }).load().texts.crm).toEqual({
      en: { title: 'Deals', 'form.save': 'Keep', 'form.cancel': 'Cancel' },
      de: { title: 'Geschäfte' },
    });
  });

  it('must be text, in the plugin and in the config', () => {
    expect(project({ form: { save: 1 } }, { en: { title: null } }).problems()).toEqual([
      'plugins/crm/en.json: form.save must be text, or an object of texts.',
      'config/app.json: plugins.crm.translations.en.title must be text, or an object of texts.',
    ]);
  });
});

describe('a language', () => {
  it('needs a key for each of its own plural forms', () => {
    const forms = ['few', 'many', 'one', 'other', 'two', 'zero'];
    expect(neededKeys(en, 'ar').toSorted()).toEqual([...forms.map((form) => `count_${form}`), 'title']);
    expect(neededKeys(en, 'ja')).toEqual(['title', 'count_other']);
  });

  it('fills its gaps from its base language, then from English', () => {
    const texts = { en: { a: 'en', b: 'en', c: 'en' }, pt: { a: 'pt', b: 'pt' }, 'pt-BR': { a: 'BR' } };
    expect(completeTexts(texts, 'pt-BR')).toEqual({ a: 'BR', b: 'pt', c: 'en' });
  });

  it('fills a missing plural form from its own general one', () => {
    const completed = completeTexts({ en, ar: { count_one: 'صفقة', count_other: 'صفقات' } }, 'ar');
    expect(completed).toMatchObject({ count_one: 'صفقة', count_two: 'صفقات', count_many: 'صفقات' });
  });

  it('that is wholly missing gets English in all its plural forms', () => {
    expect(completeTexts({ en }, 'ar')).toMatchObject({
      ...en,
      count_zero: en.count_other,
      count_few: en.count_other,
    });
  });

  it('falls back on the first language of a plugin that has no English', () => {
    expect(completeTexts({ tr: { title: 'Fırsatlar' } }, 'en')).toEqual({ title: 'Fırsatlar' });
  });
});
