// What both `npm test` and `npm run test:providers` need, so that they can then run side by side.
import { installChromium } from './installChromium.js';
import { installPackages } from './setUp.js';

installPackages();
await installChromium();
