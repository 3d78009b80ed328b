import type { Reading, Remark } from '@dashloom/core/transfer';
import type { Entry } from './readRow';

export type PlacedEntry = Reading<Entry>['records'][number];

export interface Family {
  head: PlacedEntry;
  /** Its further variants and images. */
  rest: PlacedEntry[];
}

/** Joins each row to its product, wherever in the file that stands. */
export function groupRows(entries: PlacedEntry[]): { families: Family[]; skipped: Remark[] } {
  const families: Family[] = [];
  const skipped: Remark[] = [];
  const followers: PlacedEntry[] = [];
  const byHandle = new Map<string, Family>();
  const byReference = new Map<string, Family>();

  for (const entry of entries) {
    const { isTyped, parent, id, offer, details } = entry.record;
    const { name, handle } = details;
    // Filling a spreadsheet down repeats the title on Shopify's further rows.
    const isRepeat = !isTyped && byHandle.get(handle)?.head.record.details.name === name;
    if (parent !== undefined || !name || isRepeat) followers.push(entry);
    else {
      const family = { head: entry, rest: [] };
      families.push(family);
      if (handle) byHandle.set(handle, family);
      if (offer.sku && !offer.sku.startsWith('id:')) byReference.set(offer.sku, family);
      if (id) byReference.set(`id:${id}`, family);
    }
  }

  for (const entry of followers) {
    const { parent, details } = entry.record;
    const name = parent ?? details.handle;
    const family =
      parent === undefined ? byHandle.get(name) : (byReference.get(name) ?? byReference.get(`id:${name}`));
    if (family) family.rest.push(entry);
    else
      skipped.push({
        at: entry.at,
        code: name || details.name ? 'noParent' : 'unnamed',
        values: { name: name || details.name },
      });
  }
  return { families, skipped };
}
