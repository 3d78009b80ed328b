import { entriesOf, suggest, type ResolvedApp, type ResolvedContribution } from '@dashloom/core/internal';

export const formatKey = ({ id }: ResolvedContribution): string => id.split('/')[1] ?? 'main';

/** A plugin's importers or exporters: the one that `--format` names, or else all. */
export function formatsOf(
  app: ResolvedApp,
  slot: 'importers' | 'exporters',
  pluginId: string,
  format: string | undefined,
): ResolvedContribution[] {
  const entries = entriesOf(app, slot, pluginId);
  if (entries.length === 0) {
    const able = [...new Set(app.contributions[slot]?.map(({ plugin }) => plugin))];
    const fault = Object.hasOwn(app.plugins, pluginId) ? `has no ${slot}` : 'is not enabled';
    throw new Error(
      `The plugin "${pluginId}" ${fault}. ${able.length > 0 ? `These have ${slot}: ${able.join(', ')}.` : ''}`.trim(),
    );
  }
  const named = entries.filter((entry) => format === undefined || formatKey(entry) === format);
  if (named.length === 0)
    throw new Error(
      `--format "${format}" is not a format of "${pluginId}". ${suggest(format ?? '', entries.map(formatKey))}`,
    );
  return named;
}
