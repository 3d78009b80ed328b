import { CORE, suggest, type ResolvedApp } from '@dashloom/core/internal';
import { asOperator } from '../asOperator';
import { formatTable } from '../formatTable';
import type { DataOptions } from '../serverData';

interface AddOptions extends DataOptions {
  name: string;
  readOnly?: boolean;
  plugins?: string;
  days: string;
}

function pluginsIn(list: string, app: ResolvedApp, config: string): string[] {
  const known = Object.keys(app.plugins).filter((id) => id !== CORE);
  const ids = list.split(',').map((id) => id.trim());
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return ids;
  throw new Error(
    `--plugins: "${unknown}" is not a plugin that ${config} turns on. ${suggest(unknown, known)}`,
  );
}

export async function add(
  login: string,
  { name, readOnly, plugins, days, ...options }: AddOptions,
): Promise<void> {
  if (!/^\d+$/.test(days)) throw new Error(`--days "${days}" is not a whole number of days.`);
  await asOperator(options, async (operator, _homeUrl, app) => {
    const limit = plugins === undefined ? undefined : pluginsIn(plugins, app, options.config);
    const body = { name, readOnly, plugins: limit, days: Number(days) };
    return (await operator.call('createApiToken', { body }, login)).secret;
  });
}

export function list(login: string, options: DataOptions & { json?: boolean }): Promise<void> {
  return asOperator(options, async (operator) => {
    const { tokens } = await operator.call('apiTokens', {
      query: { accountId: await operator.accountId(login) },
    });
    if (options.json) return JSON.stringify(tokens, null, 2);
    if (tokens.length === 0) return `${login} has no API tokens. \`dashloom token add\` makes one.`;
    const rows = tokens.map(({ id, readOnly, plugins, expiresAt, isExpired, usedAt, name }) => [
      id,
      readOnly ? 'read' : 'read,write',
      plugins?.join(',') ?? 'all',
      expiresAt.slice(0, 10) + (isExpired ? ' (expired)' : ''),
      usedAt?.replace(/:\d\d\.\d+/, '') ?? 'never',
      // Users choose the names, and control characters would drive the terminal.
      name.replace(/\p{Cc}/gu, ' '),
    ]);
    return formatTable([['ID', 'ACCESS', 'PLUGINS', 'EXPIRES', 'LAST USED', 'NAME'], ...rows]);
  });
}

export function revoke(id: string, options: DataOptions): Promise<void> {
  return asOperator(options, async (operator) => {
    await operator.call('revokeApiToken', { body: { id } });
    return 'The token is revoked.';
  });
}
