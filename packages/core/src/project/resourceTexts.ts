import { inWords, newTitleKey } from '../manifest/resources/names';
import type { Project } from './loadProject';
import { completeTexts, type Texts } from './readTexts';

/** Core's texts that only a resource's screens show. They travel with the plugins that have resources. */
export const isResourceText = (key: string): boolean => key.startsWith('resources.');

/** English writes "New deal", but a name such as "VAT rate" keeps its capitals. */
const inSentence = (name: string, language: string): string =>
  language.startsWith('en') && /^\p{Lu}\p{Ll}+( \p{Ll}+)*$/u.test(name) ? name.toLowerCase() : name;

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
  // The palette labels a search hit with the plugin's "title".
  const title = text(resources.length > 1 ? inWords(pluginId) : resources[0].title);
  return {
    title,
    ...Object.fromEntries([...Object.entries(core).filter(([key]) => isResourceText(key)), ...newTitles]),
    ...own,
  };
}
