// Node's hooks for a plugin's source files, which get the compiled core that the command runs on.

/** @type {Record<string, string>} */
let twins = {};

/** @type {import('node:module').InitializeHook<Record<string, string>>} */
export const initialize = (compiled) => void (twins = compiled);

/** @type {import('node:module').ResolveHook} */
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const twin = twins[found.url];
  return twin ? { url: twin, format: 'module' } : found;
}
