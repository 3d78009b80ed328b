import { withWorkshop } from './workshop';

/** The apps that most tests use. Playwright serves each once for the whole run, and puts its address in `variable`. */
export const sharedSites = [
  { config: {}, file: 'config/app.json', variable: 'DEFAULT_SITE' },
  { config: withWorkshop, file: 'e2e/fixtures/withWorkshop.json', variable: 'WORKSHOP_SITE' },
];
