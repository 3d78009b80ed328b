import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { dashloom, repository } from '../../e2e/support/cli';
import { afterwards } from './cleanUp';

export const defaultConfig = path.join(repository, 'config/app.json');

/** A folder of these files, which is gone when the measure ends. What is not text is written as JSON. */
export function makeFolder(files: Record<string, unknown> = {}): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-bench-'));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

/** Returns the config file of a new project. */
export function makeApp(config: object, files: Record<string, unknown> = {}): string {
  const app = { apiVersion: 1, id: 'bench', ...config };
  return path.join(makeFolder({ 'package.json': {}, 'app.json': app, ...files }), 'app.json');
}

/** Returns the folder of the production build. */
export function buildApp(configFile: string): string {
  const folder = makeFolder();
  const { status, stderr } = dashloom('build', '--config', configFile, '--out', folder);
  if (status !== 0) throw new Error(stderr);
  return folder;
}
