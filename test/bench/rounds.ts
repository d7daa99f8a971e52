export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)]!;
}

/**
 * Has the sides take turns, so that a slow spell of the machine falls on all of them, and gives the median of
 * each side's figures. A round of warm-up comes first, and is not counted.
 */
export async function interleave<Side extends string, Figures extends Record<keyof Figures, number>>(
  rounds: number,
  sides: readonly Side[],
  measure: (side: Side, isWarmUp: boolean) => Promise<Figures>,
): Promise<Record<Side, Figures>> {
  for (const side of sides) await measure(side, true);
  const samples = new Map(sides.map((side) => [side, [] as Figures[]]));
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? sides.toReversed() : sides)
      samples.get(side)!.push(await measure(side, false));
  }
  return Object.fromEntries([...samples].map(([side, all]) => [side, medians(all)])) as Record<Side, Figures>;
}

function medians<Figures extends Record<keyof Figures, number>>(samples: Figures[]): Figures {
  const names = Object.keys(samples[0]!) as (keyof Figures)[];
  const medianOf = (name: keyof Figures) =>
    percentile(
      samples.map((sample) => sample[name]),
      0.5,
    );
  return Object.fromEntries(names.map((name) => [name, medianOf(name)])) as Figures;
}

/** For work whose every round takes seconds. */
export const fewer = (rounds: number): number => Math.ceil(rounds / 2);
