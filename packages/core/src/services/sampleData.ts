import { ApiError } from '../api/ApiError';
import { erase } from '../api/store/prepare';
import type { CoreHandler } from './CoreHandler';

/** Accounts and their settings stay, so that nobody is signed out. */
export const resetSampleData: CoreHandler<'resetSampleData'> = async ({ call }) => {
  if (!call.surroundings.seeds.includes('samples'))
    throw new ApiError(403, 'forbidden', 'This app holds real data, not samples, so it cannot be reset.');
  for (const pluginId of Object.keys(call.surroundings.app.plugins)) {
    await erase(await call.storeContext(pluginId), { onlyPrivate: pluginId === 'core' });
  }
};
