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
