import type { Mutant } from "../results/model.ts";

const FEWEST_KILLS = 10;
const SUSPICIOUS_PERCENT = 90;

/** A warning where nearly all kills have errors in one file that they did not mutate, as in a broken environment. */
export function commonErrorWarning(mutants: readonly Mutant[]): string | undefined {
  const kills = mutants.filter(({ status, errors = [] }) => status === "killed" && errors.length > 0);
  const counts = new Map<string, number>();
  for (const { file: mutated, errors = [] } of kills) {
    for (const file of new Set(errors.map((error) => error.file))) {
      if (file !== mutated && file !== "") counts.set(file, (counts.get(file) ?? 0) + 1);
    }
  }
  const [file, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  if (kills.length < FEWEST_KILLS || 100 * count < SUSPICIOUS_PERCENT * kills.length) return undefined;
  return (
    `${count} of ${kills.length} kills have errors in ${file}, a file that they did not mutate. ` +
    "Unless that file is what uses these types, the environment is the likely cause, and the score is too high."
  );
}
