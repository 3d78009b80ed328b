import { demoAccounts, type ResolvedApp } from '@dashloom/core/internal';

export interface ListenOptions {
  config: string;
  host: string;
  port: number;
}

/** Prints where the app runs and how to get in. */
export function announce(app: ResolvedApp, asked: ListenOptions, port: number): void {
  if (asked.port !== 0 && port !== asked.port)
    console.log(`Port ${asked.port} is busy, so port ${port} is used.`);
  const host = ['0.0.0.0', '::'].includes(asked.host)
    ? 'localhost'
    : asked.host.includes(':')
      ? `[${asked.host}]`
      : asked.host;
  console.log(`\n${app.brand.title} is running at http://${host}:${port}${app.publicPath}\n`);
  console.log(
    `Demo accounts (user / password): ${demoAccounts.map(({ name }) => `${name} / ${name}`).join(', ')}`,
  );
}
