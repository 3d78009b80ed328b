import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Project } from '@dashloom/core/internal';
import { codeFolder } from './compiled';

export interface BuildOrder {
  project: Project;
  folder: string;
}

export type BuildOutcome = { sources: string[] } | { failure: string };

/**
 * Builds into the folder, and returns the files that went in. The bundler never gives its memory back, so it gets a
 * process of its own, which ends before a server starts.
 */
export async function buildApart(order: BuildOrder): Promise<string[]> {
  // A flag such as --inspect is meant for this process alone.
  const child = fork(`${codeFolder}/buildProcess.js`, {
    execArgv: [],
    serialization: 'advanced',
  });
  let outcome: BuildOutcome | undefined;
  child.once('message', (message: BuildOutcome) => (outcome = message)).send(order);
  const [status, signal] = (await once(child, 'close')) as [number | null, string | null];
  if (signal === 'SIGKILL') throw new Error('The build was killed. The usual cause is too little memory.');
  if (!outcome) throw new Error(`The build ended early, with ${signal ?? `status ${status}`}.`);
  if ('failure' in outcome) throw new Error(outcome.failure);
  return outcome.sources;
}
