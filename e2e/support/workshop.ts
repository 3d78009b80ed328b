import path from 'node:path';
import { repository } from './cli';

export const workshop = { enabled: true, from: path.join(repository, 'e2e/fixtures/workshop') };

/** The default app with the fixture plugin. */
export const withWorkshop = { plugins: { workshop } };
