const pending: (() => unknown)[] = [];

/** Runs when the measure ends, even if it fails. */
export function afterwards(step: () => unknown): void {
  pending.push(step);
}

export async function cleanUp(): Promise<void> {
  for (const step of pending.splice(0).reverse()) await step();
}
