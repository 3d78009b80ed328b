import type { Wording } from '../transfer/Importer';
import type { Project } from './loadProject';
import { pluginTexts } from './pluginTexts';

/** Puts an importer's remarks into English, for the command line and for tests. */
export function englishWording(project: Project, pluginId: string): (wording: Wording) => string {
  const texts = pluginTexts(project, pluginId, 'en');
  return ({ code, values = {} }) => {
    const key = `transfer.${code}`;
    const text = texts[key] ?? texts[`${key}_${values.count === 1 ? 'one' : 'other'}`] ?? code;
    return text.replace(/\{\{(\w+)[^}]*\}\}/g, (_match, name: string) => String(values[name] ?? ''));
  };
}
