import type { Mutant } from "../results/model.ts";

// Each one costs a run of the command, which is what the resident checker is there to save.
const VERDICTS_PER_SAMPLE = 100;
const LARGEST_SAMPLE = 4;

/** A random few of the resident checker's verdicts, never none. Kills lead, since nothing else confirms them. */
export function auditSample(mutants: readonly Mutant[]): Mutant[] {
  const judged = mutants.filter(({ judgedBy }) => judgedBy === "resident");
  const kills = judged.filter(({ status }) => status === "killed");
  const survivors = judged.filter(({ status }) => status === "survived");
  const survivorShare = survivors.length / VERDICTS_PER_SAMPLE;
  return [
    ...randomFew(kills, Math.ceil(kills.length / VERDICTS_PER_SAMPLE)),
    ...randomFew(survivors, kills.length === 0 ? Math.ceil(survivorShare) : Math.round(survivorShare)),
  ];
}

function randomFew(mutants: readonly Mutant[], count: number): Mutant[] {
  return mutants
    .map((mutant) => ({ mutant, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, Math.min(count, LARGEST_SAMPLE))
    .map(({ mutant }) => mutant);
}
