/** Measures some named figures again and again, and prints the median and the range of each. */
export async function inRounds(rounds: number, measureOnce: () => Promise<Record<string, number>>): Promise<void> {
  const figures = new Map<string, number[]>();
  for (let round = 0; round < rounds; round++) {
    for (const [name, figure] of Object.entries(await measureOnce())) {
      figures.set(name, [...(figures.get(name) ?? []), figure]);
    }
  }
  for (const [name, all] of figures) {
    const sorted = all.sort((a, b) => a - b).map((figure) => figure.toFixed(2));
    console.log(`${name}: median ${sorted[Math.floor(rounds / 2)]} of ${rounds} (${sorted[0]} to ${sorted.at(-1)})`);
  }
}

/** The one in the middle by its time. */
export function medianRun<T extends { readonly seconds: number }>(what: string, runs: readonly T[]): T {
  const sorted = runs.toSorted((a, b) => a.seconds - b.seconds);
  console.log(`${what}, in seconds: ${runs.map(({ seconds }) => seconds.toFixed(1)).join(", ")}`);
  return sorted[Math.floor(runs.length / 2)] as T;
}
