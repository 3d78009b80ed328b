import { unlessMissing } from '../api/ApiError';
import { wordsInHtml } from '../api/wordsInHtml';
import type { ResourceField } from '../resources/definition/ResolvedResource';
import { recordsOf } from '../store/ModelRecords';
import { textsAt } from '../store/rows';
import { contextIn, modelOf, type StoreContext } from '../store/StoreContext';

export interface Wording {
  context: StoreContext;
  model: string;
  language: string;
  text: (key: string) => string;
}

/** An outside address passes the rules, to learn what a reference names, but gets no title that is for some roles only. */
async function hasGuardedTitle(context: StoreContext, model: string, field: string): Promise<boolean> {
  const link = modelOf(context, model).links?.find((each) => each.field === field);
  const other = link && (await contextIn(context, link.plugin));
  return !!other && !!modelOf(other, link.model).rules?.fields[link.titleField]?.read.length;
}

async function oneText(
  { context, model, language, text }: Wording,
  field: ResourceField,
  value: string | number,
): Promise<string> {
  const { type, options, currency, hasTime, isWallTime } = field;
  const option = options?.find((each) => each.value === value);
  if (option) return text(option.title ?? String(value));
  if (type === 'account') return (await unlessMissing(context.people.get(String(value))))?.name ?? '';
  if (type === 'reference') {
    if (context.isUnrestricted && (await hasGuardedTitle(context, model, field.name))) return '';
    const target = await recordsOf(context, model).linked(field.name);
    return target
      ? textsAt(await unlessMissing(target.records.get(value)), [target.titleField]).join(' ')
      : '';
  }
  if (type === 'richText') return wordsInHtml(String(value));
  if (type === 'money' && currency && typeof value === 'number')
    return value.toLocaleString(language, { style: 'currency', currency });
  if (type !== 'date' || isWallTime || Number.isNaN(Date.parse(String(value)))) return String(value);
  const style = hasTime ? ({ timeStyle: 'long', timeZone: context.timeZone } as const) : { timeZone: 'UTC' };
  return new Date(value).toLocaleString(language, { dateStyle: 'medium', ...style });
}

/** A field's value as a reader would say it: a name for an id, and an amount with its currency. */
export async function fieldText(
  wording: Wording,
  field: ResourceField | undefined,
  value: unknown,
): Promise<string> {
  const texts: string[] = [];
  for (const item of [value].flat()) {
    if (typeof item === 'boolean') texts.push(wording.text(item ? 'common.yes' : 'common.no'));
    else if (typeof item === 'string' || typeof item === 'number')
      texts.push(field ? await oneText(wording, field, item) : String(item));
  }
  return texts.filter(Boolean).join(', ');
}
