import { asOperator } from '../asOperator';
import type { DataOptions } from '../serverData';

const body = { list: 'held' } as const;

export const release = (options: DataOptions): Promise<void> =>
  asOperator(options, async ({ call }) => `Tasks released: ${(await call('retryTasks', { body })).count}.`);

export const discard = (options: DataOptions): Promise<void> =>
  asOperator(
    options,
    async ({ call }) => `Tasks discarded: ${(await call('discardTasks', { body })).count}.`,
  );
