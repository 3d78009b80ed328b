import { median } from './median';

type Sampler<Contender, Sample> = (contender: Contender, round: number) => Promise<Sample>;

/**
 * Takes a sample of each contender in turn, so that a change in the machine's load falls on all alike. Each round starts
 * with another contender. A first round only warms up.
 */
export async function interleaveAll<Contender, Sample>(
  contenders: Contender[],
  rounds: number,
  sample: Sampler<Contender, Sample>,
): Promise<Sample[][]> {
  const samples = contenders.map((): Sample[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const turn of contenders.keys()) {
      const index = (round + turn) % contenders.length;
      const value = await sample(contenders[index] as Contender, round);
      if (round > 0) samples[index]?.push(value);
    }
  }
  return samples;
}

/** Each contender's median. */
export async function interleave<Contender>(
  contenders: Contender[],
  rounds: number,
  sample: Sampler<Contender, number>,
): Promise<number[]> {
  return (await interleaveAll(contenders, rounds, sample)).map(median);
}
