import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { absolutePath, isFile, type Project } from '@dashloom/core/internal';
import { dashloomFolder } from '../installation';
import { appSchemaFile, type GeneratedFile } from './appSchema';
import { pluginTypes } from './pluginTypes';

const isOurs = (file: string): boolean =>
  ['packages', 'plugins'].some((part) => file.startsWith(`${dashloomFolder}/${part}/`));

/** A plugin's types go beside its handlers. Installed packages bring their own. */
export async function staleGenerated({
  app,
  configFile,
  root,
  files: named,
}: Project): Promise<GeneratedFile[]> {
  // A plugin of JSON alone gets no types, until it replaces a part of a resource with a component.
  const namesCode = (manifest: string): boolean =>
    named.some((file) => file.startsWith(`${absolutePath(manifest, '..')}/`) && /\.tsx?$/.test(file));
  const editable = Object.values(app.plugins).filter(
    ({ file, handlers, optionsSchema, resources }) =>
      (handlers ?? optionsSchema ?? (Object.keys(resources).length > 0 && namesCode(file))) &&
      !file.includes('/node_modules/') &&
      (root === dashloomFolder || !isOurs(file)),
  );
  const files = await Promise.all(
    editable.map(async (plugin) => ({
      file: plugin.handlers
        ? absolutePath(plugin.handlers, '../generated.ts')
        : absolutePath(plugin.file, '../src/generated.ts'),
      content: await pluginTypes(plugin),
    })),
  );
  return [...files, appSchemaFile(configFile) ?? []]
    .flat()
    .filter(
      ({ file, content }) => !isFile(file) || readFileSync(file, 'utf8').replaceAll('\r\n', '\n') !== content,
    );
}

export function writeGenerated(files: GeneratedFile[]): void {
  for (const { file, content } of files) {
    mkdirSync(absolutePath(file, '..'), { recursive: true });
    writeFileSync(file, content);
  }
}
