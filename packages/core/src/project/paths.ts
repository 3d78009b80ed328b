import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Paths are absolute and use "/", as `resolveApp` and Vite expect on every system. */
export const absolutePath = (...parts: string[]): string => path.resolve(...parts).replaceAll(path.sep, '/');

export const coreFolder = absolutePath(fileURLToPath(import.meta.url), '../../..');

export const builtInPluginsFolder = absolutePath(coreFolder, '../../plugins');

export const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();

/** The nearest folder, from this one upwards, that holds the entry. */
export function findUpwards(folder: string, entry: string): string | undefined {
  if (existsSync(path.join(folder, entry))) return absolutePath(folder);
  return path.dirname(folder) === folder ? undefined : findUpwards(path.dirname(folder), entry);
}

/** A path as the person at the terminal would write it. */
export function shownPath(file: string): string {
  const relative = path.relative(process.cwd(), file);
  return relative.startsWith(`..${path.sep}..`) ? file : relative.replaceAll(path.sep, '/');
}

/** The folder of the package.json nearest above a config, or else the working one. */
export function projectRoot(configFile: string): string {
  return findUpwards(absolutePath(configFile, '..'), 'package.json') ?? absolutePath('.');
}
