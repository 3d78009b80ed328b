import type { Command } from 'commander';
import { addCommand, addGroup, withData } from './addCommand';

const token = (): Promise<typeof import('../commands/token')> => import('../commands/token');

export function addTokenCommands(program: Command): void {
  const group = addGroup(program, 'token', "Manage an account's API tokens.", 'list ada@example.com');
  const command = (usage: string, description: string, example: string): Command =>
    withData(addCommand(group, usage, description, example));

  command(
    'add <email>',
    'Make a token that acts as this account, and print it and nothing else.',
    'ada@example.com --name "Nightly export" --read-only --plugins contacts',
  )
    .requiredOption('--name <name>', 'what it is for, as history will show it')
    .option('--read-only', 'let it change nothing')
    .option('--plugins <ids>', 'limit it to these plugins, separated by commas')
    .option('--days <number>', 'the days until it expires, up to 366', '90')
    .action(async (email: string, options) => (await token()).add(email, options));
  command('list <email>', "List an account's tokens.", 'ada@example.com --json')
    .option('--json', 'print JSON')
    .action(async (email: string, options) => (await token()).list(email, options));
  command('revoke <id>', 'Revoke the token that `token list` shows with this id.', '5f3a9c1e7b20d846').action(
    async (id: string, options) => (await token()).revoke(id, options),
  );
}
