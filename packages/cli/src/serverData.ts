import { pathToFileURL } from 'node:url';
import { absolutePath, shownPath, type Project } from '@dashloom/core/internal';
import type { BackendApp } from '@dashloom/core/internal/server';
import { createPost, openDatabase, Service, type Database } from '@dashloom/server';

export interface DataOptions {
  config: string;
  data?: string;
  databaseUrl?: string;
  /** The folder of a finished build, which then stands in for the config. */
  built?: string;
}

export function openData(
  root: string,
  { data, databaseUrl }: DataOptions,
  mustExist = false,
): Promise<Database> {
  // A folder that is named outright wins over a variable that happens to be set.
  const url = databaseUrl ?? (data === undefined ? process.env.DATABASE_URL || undefined : undefined);
  return openDatabase({ dataFolder: absolutePath(data ?? `${root}/data`), url, mustExist });
}

export const describeData = ({ label }: Database): string =>
  label.includes('://') ? label : shownPath(label);

export async function importApi(folder: string): Promise<BackendApp> {
  return ((await import(pathToFileURL(`${folder}/api.mjs`).href)) as { default: BackendApp }).default;
}

export interface ServerOptions extends DataOptions {
  demo?: boolean;
}

/** These flags on an app that keeps no data here would leave someone thinking that it does. */
export function assertNoServerFlags(
  { app }: Project,
  { config, data, databaseUrl, demo }: ServerOptions,
): void {
  const flag =
    (data && '--data') ??
    (databaseUrl && '--database-url') ??
    (demo && app.backend.kind !== 'mock' && '--demo');
  if (flag)
    throw new Error(
      `${flag} is for the "server" backend, and ${config} has "${app.backend.kind}". Try --config config/server.json.`,
    );
}

/** `localUrl` stands in for `publicUrl`. A request's own Host header never does, since its sender chooses it. */
export async function startService(
  project: Project,
  api: BackendApp,
  options: ServerOptions,
  localUrl: () => string,
): Promise<Service> {
  const post = createPost(project, process.env, () => project.app.backend.publicUrl ?? localUrl());
  const database = await openData(project.root, options);
  console.log(`Bringing ${describeData(database)} up to date…`);
  const service = await Service.start(api, { database, post, samples: !!options.demo, root: project.root });
  await service.startWorkers();
  return service;
}
