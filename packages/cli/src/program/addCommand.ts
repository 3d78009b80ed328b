import { Option, type Command } from 'commander';

/** A command with `--config` and an example. `usage` is its name and arguments, and `example` what follows the name. */
export function addCommand(parent: Command, usage: string, description: string, example: string): Command {
  const command = parent.command(usage);
  const words = [parent.parent?.name(), parent.name(), command.name(), example].filter(Boolean);
  return command
    .description(description)
    .option('--config <file>', "the app's config", 'config/app.json')
    .addHelpText('after', `\nExample:\n  ${words.join(' ')}`);
}

export function withDatabase(command: Command): Command {
  return command
    .option('--data <folder>', 'the folder of the SQLite file (default: "data" in the project)')
    .option('--database-url <url>', 'a PostgreSQL database in its place (default: DATABASE_URL)');
}

export function withBuilt(command: Command): Command {
  const description = 'use the output of `build --with-server` as it is, and no config';
  return command.addOption(new Option('--built <folder>', description).env('DASHLOOM_BUILT'));
}

/** For a command that makes core's calls on the server's data. */
export const withData = (command: Command): Command => withBuilt(withDatabase(command));

export function addGroup(program: Command, name: string, description: string, example: string): Command {
  return program
    .command(name)
    .description(description)
    .addHelpText('after', `\nExample:\n  dashloom ${name} ${example}`);
}
