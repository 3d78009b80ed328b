// For `node --import`: the process fails if it imports a build tool.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

/** @type {import('node:module').ResolveHook} */
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  if (/\/node_modules\/@?(vite|vitejs|rolldown|jiti)\//.test(found.url))
    throw new Error(`${context.parentURL} imports the build tool ${specifier}.`);
  return found;
}
