// Signs in against Google's Auth emulator and a real OpenID provider, which are too heavy for every install.
import { installChromium } from './installChromium.js';
import { installPackages, run } from './setUp.js';

installPackages();
installPackages('e2e/providers/', ['--ignore-scripts', '--engine-strict=false']);
await installChromium();
process.exitCode = run('npx', ['playwright', 'test', '--config', 'e2e/providers', ...process.argv.slice(2)])
  ? 0
  : 1;
