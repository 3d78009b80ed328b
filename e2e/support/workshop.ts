import path from 'node:path';
import { repository } from './cli';

/** The default app with the fixture plugin. */
export const withWorkshop = { extends: path.join(repository, 'e2e/fixtures/withWorkshop.json') };
