import { InvalidArgumentError, type Command } from 'commander';
import { addReadingFlags } from '../scaffold/fromTable/tableFlags';
import { addCommand, withDatabase } from './addCommand';
import { pairsSplitAt } from './pairs';

function parseTimeZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError('Give an IANA time zone, such as Europe/Istanbul.');
  }
}

export function addTransferCommands(program: Command): void {
  const command = (usage: string, description: string, example: string): Command =>
    withDatabase(addCommand(program, usage, description, example))
      .option('--user <email>', 'the account whose records they are')
      .option('--format <key>', "the plugin's key for the format, where it has several that fit");

  addReadingFlags(
    command(
      'import <plugin> <file...>',
      "Import a file's records into a plugin on the server.",
      'contacts friends.vcf --user ada@example.com',
    )
      .option('--update', 'change the records that are there already to what the file says')
      .option('--dry-run', 'only say what would happen; without --user, in an empty database')
      .option('--json', 'print the new records, the changes and what is skipped, as JSON'),
  )
    .option(
      '--column <header=field>',
      'the field for a column, or none to leave it out; "#3" is the third',
      pairsSplitAt('last'),
    )
    .option('--time-zone <zone>', "the zone of times that name none (default: this machine's)", parseTimeZone)
    .option('--answer <name=value>', "the answer to a question of the importer's own", pairsSplitAt('first'))
    .action(async (plugin: string, files: string[], options) =>
      (await import('../commands/import')).importFiles(plugin, files, options),
    );

  command(
    'export <plugin>',
    "Write a plugin's records on the server as a file.",
    'contacts --user ada@example.com --format csv --out contacts.csv',
  )
    .option('--out <file>', 'where to write it (default: standard output)')
    .option('--filter <name=value>', "a parameter of the list's call, such as q=ada", pairsSplitAt('first'))
    .action(async (plugin: string, options) =>
      (await import('../commands/export')).exportFile(plugin, options),
    );
}
