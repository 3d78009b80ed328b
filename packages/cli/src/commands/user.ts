import { text } from 'node:stream/consumers';
import type { IssuedLink, Operator } from '@dashloom/core/internal/server';
import { asOperator, type UserOptions } from '../asOperator';
import { formatTable } from '../formatTable';
import type { DataOptions } from '../serverData';

/** Sets the password that standard input holds, or else hands over the link that sets one. */
async function givePassword(
  options: UserOptions,
  issue: (operator: Operator) => Promise<IssuedLink>,
  mustExist?: boolean,
): Promise<void> {
  if (options.passwordStdin && process.stdin.isTTY)
    throw new Error(
      '--password-stdin reads a pipe or a file, where the password is not shown as it is typed.',
    );
  const password = options.passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined;
  await asOperator(
    options,
    async (operator, homeUrl) => {
      const { account, path, expiresAt, mailed } = await issue(operator);
      if (password === undefined) {
        if (!expiresAt)
          return `${account.email} is invited, and can sign in through a provider that has verified this address.`;
        const where = homeUrl
          ? homeUrl + path
          : `${path}\nPut the app's address before it, or set backend.publicUrl.`;
        return `This link sets the password of ${account.email}, once, until ${expiresAt}${mailed ? '. It is being mailed too' : ''}:\n${where}`;
      }
      await operator.call('redeemLink', { body: { token: path.replace(/.*#/, ''), password } });
      return `${account.email} can sign in with that password.`;
    },
    mustExist,
  );
}

export function add(
  email: string,
  { name, role, ...options }: UserOptions & { name?: string; role: string[] },
): Promise<void> {
  const body = { email, displayName: name ?? email.replace(/@.*/, ''), role };
  return givePassword(options, (operator) => operator.call('inviteAccount', { body }), false);
}

export function resetPassword(login: string, options: UserOptions): Promise<void> {
  return givePassword(options, async (operator) =>
    operator.call('resetAccountPassword', { body: { id: await operator.accountId(login) } }),
  );
}

export function resetTwoFactor(login: string, options: DataOptions): Promise<void> {
  return asOperator(options, async (operator) => {
    const { email } = await operator.call('resetTwoFactor', {
      body: { id: await operator.accountId(login) },
    });
    return `${email} is signed out, and can sign in with the password alone to set up two-factor sign-in again.`;
  });
}

export function change(
  login: string,
  changes: { role?: string[]; disabled?: boolean },
  options: DataOptions,
): Promise<void> {
  return asOperator(options, async (operator) => {
    const { email, status, role } = await operator.call('updateAccount', {
      body: { ...changes, id: await operator.accountId(login) },
    });
    return `${email} is ${status}, as ${role.join(', ')}.`;
  });
}

export function list(options: DataOptions & { json?: boolean }): Promise<void> {
  return asOperator(options, async (operator) => {
    const page = (offset: number) => operator.call('accounts', { query: { limit: 1000, offset } });
    const { items, total } = await page(0);
    while (items.length < total) items.push(...(await page(items.length)).items);
    if (options.json)
      return JSON.stringify(
        items.map(({ id, email, displayName, role, status, demo }) => ({
          id,
          email,
          displayName,
          role,
          status,
          demo,
        })),
        null,
        2,
      );
    if (items.length === 0) return 'There are no accounts. `dashloom user add` makes one.';
    // Users choose their own names, and control characters would drive the terminal.
    const rows = items.map(({ email, role, status, demo, displayName }) => [
      email,
      role.join(','),
      demo ? `${status} (demo)` : status,
      displayName.replace(/\p{Cc}/gu, ' '),
    ]);
    return formatTable([['EMAIL', 'ROLES', 'STATUS', 'NAME'], ...rows]);
  });
}
