import { Command } from 'commander';
import { addAppCommands } from './program/appCommands';
import { addDataCommands } from './program/dataCommands';
import { addProjectCommands } from './program/projectCommands';
import { addTransferCommands } from './program/transferCommands';

const program = new Command('dashloom')
  .description('Builds and serves a dashboard from config/app.json.')
  .showHelpAfterError('Add --help to see the usage.');

// Each command loads its own code, so that a quick one does not wait for Vite.
addProjectCommands(program);
addAppCommands(program);
addDataCommands(program);
addTransferCommands(program);

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
