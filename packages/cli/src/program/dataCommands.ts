import type { Command } from 'commander';
import { addCommand, addGroup, withData, withDatabase } from './addCommand';
import { addTokenCommands } from './tokenCommands';

const PASSWORD_STDIN = [
  '--password-stdin',
  'set the password that standard input holds, in place of a link',
] as const;

const splitRoles = (roles: string[]): string[] => roles.flatMap((role) => role.split(',')).filter(Boolean);

function addUserCommands(program: Command): void {
  const group = addGroup(program, 'user', 'Manage the accounts on the server.', 'list');
  const command = (usage: string, description: string, example: string): Command =>
    withData(addCommand(group, usage, description, example));
  const user = (): Promise<typeof import('../commands/user')> => import('../commands/user');

  command(
    'add <email>',
    'Invite someone, and print the link that sets their password.',
    'ada@example.com --name "Ada King" --role admin',
  )
    .option('--name <name>', 'their display name (default: the address up to its "@")')
    .option('--role <roles>', 'their roles, separated by commas', 'user')
    .option(...PASSWORD_STDIN)
    .action(async (email: string, options) =>
      (await user()).add(email, { ...options, role: splitRoles([options.role]) }),
    );
  command('list', 'List the accounts.', '--json')
    .option('--json', 'print JSON')
    .action(async (options) => (await user()).list(options));
  command('set-role <email> <roles...>', "Replace an account's roles.", 'ada@example.com staff').action(
    async (email: string, roles: string[], options) =>
      (await user()).change(email, { role: splitRoles(roles) }, options),
  );
  command('reset-password <email>', "Print a link that sets an account's password.", 'ada@example.com')
    .option(...PASSWORD_STDIN)
    .action(async (email: string, options) => (await user()).resetPassword(email, options));
  command(
    'reset-two-factor <email>',
    "Remove an account's second factor, and sign it out.",
    'ada@example.com',
  ).action(async (email: string, options) => (await user()).resetTwoFactor(email, options));
  command(
    'disable <email>',
    'Sign an account out and keep it out. Its data stays.',
    'ada@example.com',
  ).action(async (email: string, options) => (await user()).change(email, { disabled: true }, options));
  command('enable <email>', 'Let a disabled account sign in again.', 'ada@example.com').action(
    async (email: string, options) => (await user()).change(email, { disabled: false }, options),
  );
}

function addTaskCommands(program: Command): void {
  const group = addGroup(program, 'tasks', 'Decide on the tasks that a restore has held.', 'release');
  withData(addCommand(group, 'release', 'Let the held tasks go. A running server sends them.', '')).action(
    async (options) => (await import('../commands/tasks')).release(options),
  );
  withData(addCommand(group, 'discard', 'Delete the held tasks.', '')).action(async (options) =>
    (await import('../commands/tasks')).discard(options),
  );
}

/** The commands that work on the server's data. */
export function addDataCommands(program: Command): void {
  addUserCommands(program);
  addTokenCommands(program);
  addTaskCommands(program);
  withDatabase(
    addCommand(
      program,
      'backup <file>',
      'Write all server data, files included, into one file.',
      'monday.backup',
    ),
  ).action(async (file: string, options) => (await import('../commands/backup')).backup(file, options));
  withDatabase(
    addCommand(
      program,
      'restore <file>',
      'Load a backup, on SQLite or PostgreSQL.',
      'monday.backup --database-url postgres://db.example.com/app',
    ),
  )
    .option('--replace', 'delete the data that is there')
    .action(async (file: string, options) => (await import('../commands/backup')).restore(file, options));
}
