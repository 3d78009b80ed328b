import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { formatProblem } from '../../manifest/Report';
import { loadProject, ProjectError } from '../loadProject';
import { absolutePath } from '../paths';

/** A project in a temporary folder. Objects are written as JSON, and text and bytes as they are. */
export function writeProject(files) {
  const root = absolutePath(realpathSync(mkdtempSync(path.join(tmpdir(), 'dashloom-'))));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries({ 'package.json': {}, ...files })) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(path.dirname(`${root}/${name}`), { recursive: true });
    writeFileSync(`${root}/${name}`, isRaw ? content : JSON.stringify(content, null, 2));
  }
  const load = (config = 'config/app.json') => loadProject(`${root}/${config}`);

  function failure(config) {
    try {
      load(config);
    } catch (error) {
      if (error instanceof ProjectError) return error;
      throw error;
    }
    return expect.unreachable('The project loaded without a problem.');
  }

  const problems = (config) =>
    failure(config).problems.map((problem) => formatProblem(problem).replaceAll(`${root}/`, ''));
  return { root, load, failure, problems };
}

export const config = (more = {}) => ({ apiVersion: 1, ...more });
export const manifest = (id, more = {}) => ({ apiVersion: 1, id, ...more });
