import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { absolutePath, isFile, type Project } from '@dashloom/core/internal';
import { pluginTypes } from './pluginTypes';

interface TypeFile {
  file: string;
  content: string;
}

/** A plugin's types go beside its handlers. Installed packages bring their own. */
export async function staleTypeFiles({ app }: Project): Promise<TypeFile[]> {
  const editable = Object.values(app.plugins).filter(
    ({ file, handlers, optionsSchema }) => (handlers ?? optionsSchema) && !file.includes('/node_modules/'),
  );
  const files = await Promise.all(
    editable.map(async (plugin) => ({
      file: plugin.handlers
        ? absolutePath(plugin.handlers, '../generated.ts')
        : absolutePath(plugin.file, '../src/generated.ts'),
      content: await pluginTypes(plugin),
    })),
  );
  return files.filter(
    ({ file, content }) => !isFile(file) || readFileSync(file, 'utf8').replaceAll('\r\n', '\n') !== content,
  );
}

export function writeTypeFiles(files: TypeFile[]): void {
  for (const { file, content } of files) {
    mkdirSync(absolutePath(file, '..'), { recursive: true });
    writeFileSync(file, content);
  }
}
