import { median } from './median';

/**
 * Takes a sample of each contender in turn, so that a change in the machine's load falls on all alike, and gives their
 * medians. Each round starts with another contender. A first round only warms up.
 */
export async function interleave<Contender>(
  contenders: Contender[],
  rounds: number,
  sample: (contender: Contender, round: number) => Promise<number>,
): Promise<number[]> {
  const samples = contenders.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const turn of contenders.keys()) {
      const index = (round + turn) % contenders.length;
      const value = await sample(contenders[index] as Contender, round);
      if (round > 0) samples[index]?.push(value);
    }
  }
  return samples.map(median);
}
