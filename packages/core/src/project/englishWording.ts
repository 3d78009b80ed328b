import type { Wording } from '../transfer/Importer';
import type { Project } from './loadProject';
import { pluginTexts } from './pluginTexts';
import type { Texts } from './readTexts';

/** Puts an importer's remarks into English, for the command line and for tests. */
export function englishWording(project: Project, pluginId: string): (wording: Wording) => string {
  let texts: Texts | undefined;
  return ({ code, values = {} }) => {
    texts ??= pluginTexts(project, pluginId, 'en');
    const key = `transfer.${code}`;
    const text = texts[key] ?? texts[`${key}_${values.count === 1 ? 'one' : 'other'}`] ?? code;
    return text.replace(/\{\{(\w+)[^}]*\}\}/g, (_match, name: string) => String(values[name] ?? ''));
  };
}
