// A build that runs as it is: site/, api/, and build.json with what the server would otherwise read from the config.
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { absolutePath, isFile, projectRoot, type Project } from '@dashloom/core/internal';
import { codeFolder } from './compiled';
import { pathFrom } from './pathFrom';

const HEADER = { format: 'dashloom-build', version: 1 };

export const FINISHED_ENTRIES = ['build.json', 'site', 'api'];

interface BuildFile extends Partial<typeof HEADER> {
  /** The way from the folder to the compiled code that its API imports. */
  code: string;
  project: Project;
}

export interface Build {
  project: Project;
  folder: string;
}

function readBuildFile(folder: string): BuildFile | undefined {
  try {
    const content = JSON.parse(readFileSync(`${folder}/build.json`, 'utf8')) as BuildFile;
    return content.format === HEADER.format ? content : undefined;
  } catch {
    return undefined;
  }
}

export const isFinishedBuild = (folder: string): boolean => !!readBuildFile(folder);

export function removeFinishedBuild(folder: string): void {
  if (!isFinishedBuild(folder)) return;
  for (const entry of FINISHED_ENTRIES.toReversed())
    rmSync(`${folder}/${entry}`, { recursive: true, force: true });
}

/** Node resolves an import from where a file really lies. */
const wayToCode = (folder: string): string =>
  pathFrom(absolutePath(realpathSync(folder)), absolutePath(codeFolder));

/** Copies a cached build. Its API then imports core by a relative path, so that the project can be moved as a whole. */
export function writeFinishedBuild({ project, folder: cached }: Build, folder: string): void {
  for (const part of ['site', 'api']) cpSync(`${cached}/${part}`, `${folder}/${part}`, { recursive: true });
  const [absolute, relative] = [
    pathToFileURL(codeFolder).href,
    wayToCode(`${folder}/api`).replace(/[^/]+/g, (name) => (name === '..' ? name : encodeURIComponent(name))),
  ];
  for (const name of readdirSync(`${folder}/api`).filter((file) => file.endsWith('.mjs'))) {
    const file = `${folder}/api/${name}`;
    writeFileSync(file, readFileSync(file, 'utf8').split(absolute).join(relative));
  }
  // Last, so that a copy that was cut short is no build.
  const content: BuildFile = { ...HEADER, code: wayToCode(folder), project };
  writeFileSync(`${folder}/build.json`, JSON.stringify(content));
}

/** Reads no config and no source, and compares no file's time. */
export function openFinishedBuild(given: string): Build {
  const folder = absolutePath(given);
  const refusal = (fault: string): Error =>
    new Error(
      `${given} ${fault}. Run: dashloom build --config config/server.json --with-server --out ${given}`,
    );
  const content = readBuildFile(folder);
  if (!content || !isFile(`${folder}/site/index.html`) || !isFile(`${folder}/api/api.mjs`))
    throw refusal(existsSync(folder) ? 'holds no finished build' : 'does not exist');
  if (content.version !== HEADER.version || path.basename(content.code) !== path.basename(codeFolder))
    throw refusal('was built by another release of Dashloom');
  if (content.code !== wayToCode(folder))
    throw refusal('has been moved away from the Dashloom that built it, and the two must move together');
  return { folder, project: { ...content.project, root: projectRoot(`${folder}/build.json`) } };
}
