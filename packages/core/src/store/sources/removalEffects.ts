import { ApiError } from '../../api/ApiError';
import { reaches } from '../../api/reaches';
import type { RemovalEffect } from '../../api/Store';
import { isPermitted } from '../../manifest/permission';
import { all } from '../Driver';
import { permittedRows } from '../rules';
import { isOpen } from '../scope';
import { contextIn, modelOf, ruledUser, tableOf, type StoreContext } from '../StoreContext';
import type { Place } from './SourcedTransaction';

/** Rows that the caller may not all read are not counted for them, and a table that they may not open is not named. */
async function described(
  context: StoreContext,
  isOf: (model: string) => boolean,
  { effect, count }: Pick<RemovalEffect, 'effect' | 'count'>,
  unlisted?: string,
): Promise<RemovalEffect> {
  if (!reaches(context.user, context.plugin.id)) return { effect };
  const { resources = {} } = (await context.plugin.loadResources?.()) ?? {};
  const { role } = ruledUser(context) ?? {};
  const ofTable = Object.values(resources).filter(({ model }) => isOf(model));
  if (ofTable.length === 0 && (!role || role.includes('admin'))) return { effect, count, title: unlisted };
  const open = ofTable.find(
    ({ permission, granted }) => !role || isPermitted([...permission, ...granted.read], role),
  );
  if (!open) return { effect };
  const readsAll =
    modelOf(context, open.model).scope === 'shared' && isOpen(permittedRows(context, open.model, 'read'));
  return { effect, plugin: context.plugin.id, title: open.title, ...(readsAll && { count }) };
}

/** What deleting these records would do in their source, and to our own records that refer to them. */
export async function removalEffects(
  context: StoreContext,
  { model, table, session }: Place,
  ids: string[],
): Promise<RemovalEffect[]> {
  const effects: RemovalEffect[] = [];
  for (const found of await session.removalEffects(table, ids)) {
    const isOf = (name: string): boolean => {
      const { origin } = modelOf(context, name);
      return origin?.source === table.source && origin.name === found.table;
    };
    effects.push(await described(context, isOf, found, found.table));
  }
  for (const { plugin, model: holder, field, many, onRemove: effect } of model.referrers ?? []) {
    const there = await contextIn(context, plugin);
    if (!there || !effect) continue;
    const count = await context.transaction.count(
      tableOf(there, holder),
      all(
        { op: 'null', field: '$removedAt' },
        many
          ? { op: 'or', of: ids.map((value) => ({ op: 'contains', field, value })) }
          : { op: 'in', field, values: ids },
      ),
    );
    if (count > 0) effects.push(await described(there, (name) => name === holder, { effect, count }));
  }
  return effects;
}

/** A source's refusal to delete, with the records that stand in the way. */
export async function withUsers(
  error: unknown,
  effects: () => Promise<RemovalEffect[]>,
  pluginId: string,
): Promise<unknown> {
  if (!(error instanceof ApiError) || error.code !== 'inUse' || error.usedBy) return error;
  const { plugin = pluginId, title } =
    (await effects()).find((other) => other.effect === 'restrict' && other.title) ?? {};
  return title
    ? new ApiError(409, 'inUse', `It cannot be deleted while "${title}" refers to it.`, {
        usedBy: { plugin, title, names: [] },
      })
    : new ApiError(409, 'stillUsed', error.message);
}
