import { demoAccounts, type ResolvedApp } from '@dashloom/core/internal';
import { createSetupLink, hasAdmin } from '@dashloom/core/internal/server';
import type { Service } from '@dashloom/server';
import { describeData, type ServerOptions } from './serverData';

export interface ListenOptions extends ServerOptions {
  host: string;
  port: number;
  /** The port was chosen, and is not just the default. */
  isPortGiven: boolean;
}

export function localUrl({ publicPath }: ResolvedApp, host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${port}${publicPath}`;
}

async function aboutServer(
  { backend: { publicUrl, passwordsOff } }: ResolvedApp,
  { database, host }: Service,
  url: string,
): Promise<string[]> {
  const setupPath = await createSetupLink(host);
  return [
    `Data: ${describeData(database)}`,
    host.post &&
      !publicUrl &&
      `Links in mail lead to ${url}. Set backend.publicUrl to the address that users reach.`,
    setupPath && `There is no admin yet. This link creates one, once:\n${publicUrl ?? url}${setupPath}`,
    passwordsOff &&
      !(await hasAdmin(host)) &&
      'There is no admin yet. Sign in as someone whom the provider maps to admin, or run `dashloom user add EMAIL --role admin`.',
  ].flatMap((line) => line || []);
}

/** Prints where the app runs and how to get in. */
export async function announce(
  app: ResolvedApp,
  asked: ListenOptions,
  port: number,
  service: Service | undefined,
  hint: string,
): Promise<void> {
  const url = localUrl(app, asked.host, port);
  const hasDemo = !app.backend.passwordsOff && (service ? service.host.samples : app.backend.kind === 'mock');
  const lines = [
    ...(asked.port !== 0 && port !== asked.port
      ? [`Port ${asked.port} is busy, so port ${port} is used.`]
      : []),
    `\n${app.brand.title} is running at ${url}\n`,
    ...(service ? await aboutServer(app, service, url) : []),
    ...(hasDemo
      ? [`Demo accounts (user / password): ${demoAccounts.map(({ name }) => `${name} / ${name}`).join(', ')}`]
      : []),
    `${hint} Ctrl+C stops it.`,
  ];
  console.log(lines.join('\n'));
}
