import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ListenOptions } from '../announce';
import { addCommand, withBuilt, withDatabase } from './addCommand';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  return Number(text);
}

function listening(command: Command, port: number, run: (options: ListenOptions) => Promise<void>): void {
  command
    .addOption(new Option('--port <number>', 'the port').env('PORT').default(port).argParser(parsePort))
    .option('--host <address>', 'the address to listen on', '127.0.0.1');
  withDatabase(command)
    .option('--demo', 'add the demo accounts, whose passwords are public, and sample data')
    .action((options: ListenOptions) =>
      run({ ...options, isPortGiven: command.getOptionValueSource('port') !== 'default' }),
    );
}

/** The commands that check, build and run an app. */
export function addAppCommands(program: Command): void {
  listening(
    addCommand(program, 'dev', 'Serve the app and apply edits as they are saved.', '--port 5000'),
    5173,
    async (options) => (await import('../commands/dev')).dev(options),
  );
  addCommand(program, 'validate', 'Check the config and the manifests.', '--config config/app.json').action(
    async (options) => (await import('../commands/validate')).validate(options),
  );
  addCommand(program, 'build', 'Write the static site.', '--out dist')
    .option('--out <folder>', 'where index.html and its assets go', 'dist')
    .option('--with-server', 'write the site and its API, for `serve --built`')
    .action(async (options) => (await import('../commands/build')).build(options));
  listening(
    withBuilt(
      addCommand(
        program,
        'serve',
        'Build the app if it has changed, and serve it with its API.',
        '--config config/server.json --port 8080',
      ),
    ),
    3000,
    async (options) => (await import('../commands/serve')).serve(options),
  );
  addCommand(
    program,
    'types',
    "Write each plugin's generated.ts, and the config's app.schema.json.",
    '--check',
  )
    .option('--check', 'write nothing, and fail if a file is stale')
    .action(async (options) => (await import('../commands/types')).types(options));
  addCommand(
    program,
    'openapi',
    'Print the OpenAPI 3.1 document of every endpoint.',
    '> openapi.json',
  ).action(async (options) => (await import('../commands/openapi')).openapi(options));
}
