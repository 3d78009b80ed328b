import path from 'node:path';
import { repository } from './cli';

/** A few apps, and the fixture plugin. */
export const withWorkshop = { extends: path.join(repository, 'e2e/fixtures/withWorkshop.json') };

/** Rearranged widgets, mail in pages of two, and the fixture plugin with 100,000 records. */
export const withOptions = { extends: path.join(repository, 'e2e/fixtures/withOptions.json') };
