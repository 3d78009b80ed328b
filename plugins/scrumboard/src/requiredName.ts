import { invalid } from '@dashloom/core/api';

/** Refuses a blank name in the words that forms use, before the schema's pattern would in vaguer ones. */
export function requiredName(name: string | undefined): string {
  if (!name?.trim()) throw invalid({ name: { code: 'required', message: 'is required' } });
  return name.trim();
}

export function withRequiredName<Patch extends { name?: string }>(patch: Patch): Patch {
  return 'name' in patch ? { ...patch, name: requiredName(patch.name) } : patch;
}
