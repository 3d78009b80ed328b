// Signs in against Google's Auth emulator and a real OpenID provider.
import './installForTests.js';
import './installProviders.js';
import { forChecks, run } from './setUp.js';

process.exitCode = run(
  'npx',
  ['playwright', 'test', '--config', 'e2e/providers', ...process.argv.slice(2)],
  forChecks,
)
  ? 0
  : 1;
