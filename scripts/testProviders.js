// Signs in against Google's Auth emulator and a real OpenID provider.
import { installChromium } from './installChromium.js';
import './installProviders.js';
import { forChecks, installPackages, run } from './setUp.js';

installPackages();
await installChromium();
process.exitCode = run(
  'npx',
  ['playwright', 'test', '--config', 'e2e/providers', ...process.argv.slice(2)],
  forChecks,
)
  ? 0
  : 1;
