import type { ResolvedEndpoint } from '../manifest/resolved';

/** Core's other writes make nothing twice, and many of them answer with a token or a one-time link. */
const coreCreations = new Set(['addQuickEntry', 'stageImport', 'runImport']);

export const takesWriteKey = (pluginId: string, name: string, { method }: ResolvedEndpoint): boolean =>
  method !== 'GET' && (pluginId !== 'core' || coreCreations.has(name));
