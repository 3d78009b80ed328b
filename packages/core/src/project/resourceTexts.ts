import { inSentence } from '../i18n/inSentence';
import { inWords, newTitleKey } from '../manifest/resources/names';
import type { Project } from './loadProject';
import { completeTexts, type Texts } from './readTexts';

/** Core's texts that only a resource's screens show. They travel with the plugins that have resources. */
export const isResourceText = (key: string): boolean => key.startsWith('resources.');

/** A plugin's texts in one language, over those that its resources need. */
export function pluginTexts({ app, texts }: Project, pluginId: string, language: string): Texts {
  const own = completeTexts(texts[pluginId] ?? {}, language);
  const resources = Object.values(app.plugins[pluginId]?.resources ?? {});
  if (!resources[0]) return own;
  const core = completeTexts(texts.core ?? {}, language);
  const known = new Map(Object.entries({ ...core, ...own }));
  const text = (key: string): string => known.get(key) ?? key;
  const newTitles = resources.map(({ key, recordTitle }) => [
    newTitleKey(key),
    text('resources.new').replace('{{name}}', () => inSentence(text(recordTitle), language)),
  ]);
  return {
    // Labels a search hit in the palette. As "title", it would rename every field that is called so.
    'resources.source': text(resources.length > 1 ? inWords(pluginId) : resources[0].title),
    ...Object.fromEntries([...Object.entries(core).filter(([key]) => isResourceText(key)), ...newTitles]),
    ...own,
  };
}
