import { mapValues } from '../../manifest/json';
import { within } from '../../manifest/Report';
import type { PluginInput, Resolution } from '../../manifest/Resolution';
import type { ResolvedPlugin } from '../../manifest/resolved';
import type { Link, ResolvedModel } from '../../manifest/ResolvedModel';
import { figureIndexes } from './figureIndexes';
import { pageIndexes } from './pageIndexes';
import { matchedTypes } from './where';
import { resolveRelated } from './resolveRelated';
import { isPrivate } from './lineage';
import type { DeclaredField, ResolvedResource } from './ResolvedResource';
import { resolveDerived } from './resolveDerived';

type Plugins = Record<string, ResolvedPlugin>;

function onRemoveOf({ report }: Resolution, model: ResolvedModel, field: DeclaredField): Link['onRemove'] {
  const { written, required, place, name } = field;
  const at = within(place, 'onRemove');
  const isParent = model.parent?.field === name;
  if (model.origin) return undefined;
  if (written.onRemove === 'clear' && (required || isParent))
    report.add(at, 'cannot be "clear", since the field must have a value. Use "restrict" or "cascade".');
  // A child goes with its parent anyway.
  if (isParent) return written.onRemove === 'restrict' ? 'restrict' : undefined;
  return written.onRemove ?? (required ? 'restrict' : undefined);
}

function addLink(
  resolution: Resolution,
  plugins: Plugins,
  own: ResolvedPlugin,
  resource: ResolvedResource,
  field: DeclaredField,
): void {
  const model = own.models[resource.model];
  const other = plugins[field.plugin ?? own.id];
  const target = other?.resources[field.resource ?? ''];
  const targetModel = other?.models[target?.model ?? ''];
  if (!model || !target || !targetModel || model.links?.some((link) => link.field === field.name)) return;
  if (!!field.isNumeric !== !!targetModel.hasNumericId)
    resolution.report.add(
      within(field.place, 'resource'),
      `has ids that are ${field.isNumeric ? 'text' : 'numbers'}. Give the field's schema that type.`,
    );

  const [isOwnPrivate, isTargetPrivate] = [
    isPrivate(own.models, resource.model),
    isPrivate(other.models, target.model),
  ];
  // Each user has ids of their own, so a shared record's id does not say whose record is meant.
  const isAmbiguous = isTargetPrivate && !isOwnPrivate;
  if (isAmbiguous && field.written.onRemove)
    resolution.report.add(
      within(field.place, 'onRemove'),
      `cannot follow "${target.model}" records, which are each user's own. Remove it, or link to shared ones.`,
    );
  const onRemove = isAmbiguous ? undefined : onRemoveOf(resolution, model, field);
  const end = (plugin: string, shown: ResolvedResource, isOwn: boolean): Link => ({
    field: field.name,
    many: field.many,
    onRemove,
    plugin,
    model: shown.model,
    isPrivate: isOwn || undefined,
    permission: shown.permission,
    titleField: shown.titleField,
  });
  (model.links ??= []).push(end(other.id, target, isTargetPrivate));
  if (onRemove)
    (targetModel.referrers ??= []).push({ ...end(own.id, resource, isOwnPrivate), title: resource.title });
}

function noteFields(model: ResolvedModel, fields: DeclaredField[]): void {
  const namesOf = (isWanted: (field: DeclaredField) => unknown): string[] | undefined => {
    const names = [...new Set(fields.filter(isWanted).map(({ name }) => name))];
    return names.length > 0 ? names : undefined;
  };
  const defaults = fields.flatMap(({ name, many, written }) =>
    written.default === undefined ? [] : [[name, many ? [written.default] : written.default] as const],
  );
  Object.assign(model, {
    dormantLinks: namesOf(({ isDormant }) => isDormant),
    accountFields: namesOf(({ type, isDerived }) => type === 'account' && !isDerived),
    assigneeFields: namesOf(
      ({ type, isDerived, written }) => type === 'account' && !isDerived && written.notify !== false,
    ),
    htmlFields: namesOf(({ type }) => type === 'richText'),
    countedFields: namesOf(({ shape }) => shape.items),
    matchedFields: namesOf(({ type = '' }) => matchedTypes.includes(type)),
    defaults: defaults.length > 0 ? Object.fromEntries(defaults) : undefined,
  } satisfies Partial<ResolvedModel>);
}

/** An order's first key, unless that is the order of insertion, which every index ends with. */
function linkPlugin(resolution: Resolution, plugins: Plugins, plugin: PluginInput): void {
  const own = plugins[plugin.id] as ResolvedPlugin;
  for (const { resource, fields } of plugin.derived) {
    for (const field of fields.filter(({ type }) => type === 'reference'))
      addLink(resolution, plugins, own, resource, field);
  }
  resolveRelated(resolution, plugin);
  const { models } = own;
  own.reachesSources =
    Object.values(models).some(
      ({ origin, links }) =>
        origin ?? links?.some((link) => plugins[link.plugin]?.models[link.model]?.origin),
    ) || undefined;
  const fields = mapValues(models, (_model, name) =>
    plugin.derived.flatMap((brought) => (brought.resource.model === name ? brought.fields : [])),
  );
  const derived = resolveDerived({ report: resolution.report, plugin, models, fields });
  for (const [name, model] of Object.entries(models)) {
    model.derived = derived[name];
    noteFields(model, fields[name] ?? []);
    const resources = plugin.derived.flatMap(({ resource }) => (resource.model === name ? resource : []));
    const [covering, ordered] = [resources.flatMap(figureIndexes), resources.flatMap(pageIndexes)];
    if (covering.length > 0) model.figureIndexes = covering;
    // One that is only an order is for a rule's field to go before.
    if (ordered.some(({ length }) => length > 1 || model.rules?.read)) model.viewIndexes = ordered;
  }
}

/** Gives the models what their resources' fields say, so that the store holds every write to it. */
export function linkModels(resolution: Resolution, plugins: Plugins): void {
  for (const plugin of resolution.plugins) linkPlugin(resolution, plugins, plugin);
}
