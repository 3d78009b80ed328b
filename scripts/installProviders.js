// The sign-in providers that the tests run against, which are too heavy for every install.
import { installPackages } from './setUp.js';

installPackages('e2e/providers/', ['--ignore-scripts', '--engine-strict=false']);
