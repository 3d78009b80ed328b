// The checks for every change. The slow ones are in testFull.js.
import { hasJustInstalled } from './installForTests.js';
import { makeTypes } from './makeTypes.js';
import { runChecks } from './runChecks.js';

if (!process.env.DASHLOOM_SAMPLES)
  console.log('The tests on sample files are skipped. To run them, set DASHLOOM_SAMPLES to their folder.');

if (!hasJustInstalled) makeTypes();
await runChecks(
  {
    'Unit, API and component tests': ['vitest', 'run', '--project=!full-*'],
    'Browser journeys': ['playwright', 'test', '--project=journeys'],
  },
  {
    Format: ['oxfmt', '--check'],
    Lint: ['oxlint', '--type-aware', '--deny-warnings'],
    Types: ['tsc'],
    Reference: ['tsx', 'scripts/reference.ts', '--check'],
  },
);
