import { inSentence } from '../i18n/inSentence';
import type { TextSet } from '../i18n/TextLoader';
import { entriesOf } from '../manifest/entriesOf';
import type { ResolvedApp } from '../manifest/resolved';
import { inWords, newTitleKey } from '../resources/definition/names';
import type { Project } from './loadProject';
import { completeTexts, type Texts } from './readTexts';

/** The sections of core's texts that each set holds. */
const sections: Record<TextSet, string[]> = {
  resources: ['resources', 'labelEditor', 'colorNames'],
  pages: ['transfer', 'table', 'filters', 'views', 'record', 'actions', 'drag'],
  dashboards: ['dashboard'],
  notifications: ['notifications'],
  account: ['tokens', 'reference'],
  signIn: ['openId', 'twoFactor'],
};

export const textSets = Object.keys(sections) as TextSet[];

const setsBySection = new Map(textSets.flatMap((set) => sections[set].map((section) => [section, set])));

/** The failures that only a source has. Elsewhere they show the backend's own message. */
const ofSources =
  /^(errors\.(source|refusedBySource|readOnlySource|permanent|stillUsed|tooManyToRead|unsupported)|validation\.(check|decimal|range|fixed|json|iso-date-time|readOnly)$)/;

/** Of the sessions' page, only the title shows elsewhere. */
const ofAccount = /^(auth\.sessions\.(?!title$)|errors\.tooManyTokens$)/;

/** The set that one of core's texts loads with, unless it comes with the language. */
export const setOf = (key: string): TextSet | undefined =>
  ofSources.test(key)
    ? 'resources'
    : ofAccount.test(key)
      ? 'account'
      : key.startsWith('errors.twoFactor')
        ? 'signIn'
        : setsBySection.get(key.slice(0, Math.max(key.indexOf('.'), 0)));

/** Whether a plugin has resources, imports or exports, whose screens use core's further texts. */
export const borrowsTexts = (app: ResolvedApp, pluginId: string): boolean =>
  Object.keys(app.plugins[pluginId]?.resources ?? {}).length > 0 ||
  ['importers', 'exporters'].some((slot) => entriesOf(app, slot, pluginId).length > 0);

function resourceTexts(app: ResolvedApp, pluginId: string, language: string, core: Texts, own: Texts): Texts {
  const resources = Object.values(app.plugins[pluginId]?.resources ?? {});
  if (!resources[0]) return {};
  const known = new Map(Object.entries({ ...core, ...own }));
  const text = (key: string): string => known.get(key) ?? key;
  const newTitles = resources.map(({ key, recordTitle }) => [
    newTitleKey(key),
    text('resources.new').replace('{{name}}', () => inSentence(text(recordTitle), language)),
  ]);
  return {
    // Labels a search hit in the palette. As "title", it would rename every field that is called so.
    'resources.source': text(resources.length > 1 ? inWords(pluginId) : resources[0].title),
    ...Object.fromEntries(newTitles),
  };
}

/** A plugin's texts in one language, with those that are worded for its resources. */
export function ownTexts({ app, texts }: Project, pluginId: string, language: string): Texts {
  const own = completeTexts(texts[pluginId] ?? {}, language);
  return {
    ...resourceTexts(app, pluginId, language, completeTexts(texts.core ?? {}, language), own),
    ...own,
  };
}

/** The same over those that it borrows from core. */
export function pluginTexts(project: Project, pluginId: string, language: string): Texts {
  const core = borrowsTexts(project.app, pluginId) ? completeTexts(project.texts.core ?? {}, language) : {};
  return {
    ...Object.fromEntries(Object.entries(core).filter(([key]) => setOf(key))),
    ...ownTexts(project, pluginId, language),
  };
}
