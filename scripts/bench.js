// The peer and the load generator are a package of their own, which only this installs.
import { installChromium } from './installChromium.js';
import { installPackages, run } from './setUp.js';

installPackages();
installPackages('bench/', ['--ignore-scripts']);
await installChromium();
process.exitCode = run('npx', ['tsx', 'bench/run.ts', ...process.argv.slice(2)]) ? 0 : 1;
