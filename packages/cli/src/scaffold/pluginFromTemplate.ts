import { mapValues } from '@dashloom/core/internal';
import { readTemplate, type Files } from './files';

/** The template is a working plugin, which the project's own checks lint, type and test. */
export function pluginFromTemplate(id: string, title: string, schemaPathOf: (name: string) => string): Files {
  return mapValues(readTemplate('plugin'), (text) =>
    text
      .replace(/[./]+core\/schema\/(\w+)\.schema\.json/, (_path, name: string) => schemaPathOf(name))
      .replace('"template-id"', JSON.stringify(id))
      .replace('"Template title"', () => JSON.stringify(title)),
  );
}
