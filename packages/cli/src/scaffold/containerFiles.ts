import { existsSync } from 'node:fs';
import { absolutePath } from '@dashloom/core/internal';
import { readPackage } from '../installation';
import { readTemplate, type Files } from './files';

/** Compose takes the first of these that it finds, so ours would hide a project's own. */
const composeNames = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'];

/** What runs a project in containers. */
export function containerFiles(folder: string, serverConfig: string): Files {
  const { Dockerfile = '', dockerignore, 'compose.yaml': compose } = readTemplate('container');
  return {
    Dockerfile: Dockerfile.replace('"config/server.json"', () => JSON.stringify(serverConfig)),
    '.dockerignore': dockerignore,
    [composeNames.find((name) => existsSync(`${folder}/${name}`)) ?? 'compose.yaml']: compose,
  };
}

/** The paths in package.json that an image's build cannot reach. */
export function outsideDependencies(folder: string): string[] {
  return Object.values(readPackage(folder).dependencies ?? {})
    .flatMap((source) => /^(?:git\+)?file:(?:\/\/)?(.*)/.exec(source)?.[1] ?? [])
    .filter((file) => !absolutePath(folder, file).startsWith(`${folder}/`));
}
