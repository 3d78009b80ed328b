// Google's Auth emulator and a real OpenID provider are too heavy for every install.
import { installPackages } from './setUp.js';

installPackages('e2e/providers/', ['--ignore-scripts', '--engine-strict=false']);
