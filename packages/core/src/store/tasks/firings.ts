// A trigger looks at what a whole call has done to a record, so a deal that is made with its lines fires once, with its total.
import isEqual from 'fast-deep-equal';
import type { BackendApp } from '../../api/PluginCode';
import type { ResolvedTrigger } from '../../manifest/ResolvedAutomation';
import type { Row } from '../Driver';
import { passes, ruleCondition } from '../rules';
import type { Changes, StoreContext, Write } from '../StoreContext';

export interface Firing {
  context: StoreContext;
  name: string;
  trigger: ResolvedTrigger;
  row: Row;
  write: Write;
}

/** Nothing, where the writes cancel out. */
function netWrite(first: Write, { after }: Write): Write | undefined {
  const { before } = first;
  if (!before) return after && { operation: first.operation, after };
  if (!after) return { operation: 'remove', before };
  return isEqual({ ...before, version: 0 }, { ...after, version: 0 })
    ? undefined
    : { operation: 'update', before, after };
}

async function fires({ context, trigger: { model, on, when }, row, write }: Firing): Promise<boolean> {
  if (!on.includes(write.operation)) return false;
  if (!when) return true;
  const condition = ruleCondition(context, model, when, context.user?.id ?? '');
  const { before, after } = write;
  const matches = (data: Row['data'] | undefined): Promise<boolean> | false =>
    !!data && passes(context, { ...row, data }, condition);
  return after ? (await matches(after)) && !(await matches(before)) : matches(before);
}

/** The triggers that the call's writes so far would fire. */
export async function firingsOf(app: BackendApp, { watched }: Changes): Promise<Firing[]> {
  const firings: Firing[] = [];
  for (const { context, model, row, first, last } of watched.values()) {
    const write = netWrite(first, last);
    const automation = await app.plugins[context.plugin.id]?.loadAutomation?.();
    for (const [name, trigger] of Object.entries(automation?.trigger ?? {})) {
      const firing = write && { context, name, trigger, row, write };
      if (firing && trigger.model === model && (await fires(firing))) firings.push(firing);
    }
  }
  return firings;
}
