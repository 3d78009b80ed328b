export interface Placed {
  id: string;
  position: number;
}

export const GAP = 1024;

export const byPosition = (a: Placed, b: Placed): number => a.position - b.position;

/** A position just before one of the sorted siblings, or after them all if that one is not among them. */
export function positionBefore(siblings: Placed[], beforeId?: string): number {
  const index = siblings.findIndex(({ id }) => id === beforeId);
  const next = siblings[index];
  if (!next) return (siblings.at(-1)?.position ?? 0) + GAP;
  const previous = siblings[index - 1];
  return previous ? (previous.position + next.position) / 2 : next.position - GAP;
}

/** As `positionBefore`. Halving a gap runs out of digits in the end, and then the siblings are spread out. */
export async function makeRoom(
  siblings: Placed[],
  beforeId: string | undefined,
  store: (sibling: Placed) => Promise<unknown>,
): Promise<number> {
  const position = positionBefore(siblings, beforeId);
  if (!siblings.some((sibling) => sibling.position === position)) return position;
  const spread = siblings.map(({ id }, index) => ({ id, position: (index + 1) * GAP }));
  for (const sibling of spread) await store(sibling);
  return positionBefore(spread, beforeId);
}

/** The wanted order, with each id that it omits still after the one that it followed. */
export function keepingOmitted(wanted: string[], current: string[]): string[] {
  const order = [...new Set(wanted)];
  const named = new Set(order);
  let previous: string | undefined;
  for (const id of current) {
    if (!named.has(id)) order.splice(previous === undefined ? 0 : order.indexOf(previous) + 1, 0, id);
    previous = id;
  }
  return order;
}
