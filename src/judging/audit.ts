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
  // A kill that shows only in other files is the likeliest to be wrong, so one of those goes first.
  const distant = shuffled(kills).filter(({ file, errors = [] }) => errors.every((error) => error.file !== file));
  const killsInOrder = [...new Set([...distant.slice(0, 1), ...shuffled(kills)])];
  return [
    ...atMost(killsInOrder, Math.ceil(kills.length / VERDICTS_PER_SAMPLE)),
    ...atMost(shuffled(survivors), kills.length === 0 ? Math.ceil(survivorShare) : Math.round(survivorShare)),
  ];
}

function atMost(mutants: readonly Mutant[], count: number): Mutant[] {
  return mutants.slice(0, Math.min(count, LARGEST_SAMPLE));
}

function shuffled(mutants: readonly Mutant[]): Mutant[] {
  return mutants
    .map((mutant) => ({ mutant, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ mutant }) => mutant);
}
