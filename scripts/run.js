// Runs a dashloom command, after installing whatever it needs.
import { installPackages } from './setUp.js';

installPackages();
void import('../packages/cli/bin/dashloom.js');
