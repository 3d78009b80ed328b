import { Command, InvalidArgumentError, Option } from 'commander';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  return Number(text);
}

const program = new Command('dashloom')
  .description('Builds and serves a dashboard from config/app.json.')
  .showHelpAfterError('Add --help to see the usage.');

function command(name: string, description: string, example: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--config <file>', "the app's config", 'config/app.json')
    .addHelpText('after', `\nExample:\n  dashloom ${name} ${example}`);
}

function listening(server: Command, port: number): Command {
  return server
    .addOption(
      new Option('--port <number>', 'the port; if it is busy, the next free one')
        .env('PORT')
        .default(port)
        .argParser(parsePort),
    )
    .option('--host <address>', 'the address to listen on', '127.0.0.1');
}

// Each command loads its own code, so that a quick one does not wait for Vite.
listening(command('dev', 'Serve the app and apply edits as they are saved.', '--port 5000'), 5173).action(
  async (options) => (await import('./commands/dev')).dev(options),
);
command('validate', 'Check the config and the manifests.', '--config config/app.json').action(
  async (options) => (await import('./commands/validate')).validate(options),
);
command('build', 'Write the static site.', '--out dist')
  .option('--out <folder>', 'where index.html and its assets go', 'dist')
  .action(async (options) => (await import('./commands/build')).build(options));
listening(
  command('serve', 'Build the app if it has changed, and serve it.', '--port 8080 --host 0.0.0.0'),
  3000,
).action(async (options) => (await import('./commands/serve')).serve(options));
command('types', "Write each plugin's generated.ts from its models, endpoints and options.", '--check')
  .option('--check', 'write nothing, and fail if a file is stale')
  .action(async (options) => (await import('./commands/types')).types(options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
