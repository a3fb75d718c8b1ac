import { byFile } from "../groups.ts";
import { fileEditsOf } from "../python/edits.ts";
import type { Mutant } from "../results/model.ts";
import { once } from "../system/promises.ts";
import type { Answer } from "./judge.ts";
import type { Judging } from "./judging.ts";

/** At one go, during which their other verdicts wait. */
const MOST_SCREENED = 100;

/**
 * Gives a function that tells a mutant's kill, where a question that it shares with others shows one. Each is told in its
 * turn, so that a run that is cut short has no more kills than its share.
 */
export function screeningOf(
  mutants: readonly Mutant[],
  { judge, isOver }: Pick<Judging, "judge" | "isOver">,
): (mutant: Mutant) => Promise<Answer | undefined> {
  const answers = new Map<Mutant, () => Promise<Answer | undefined>>();
  for (const ofFile of byFile(mutants).values()) {
    const count = Math.ceil(ofFile.length / MOST_SCREENED);
    for (let start = 0; start < count; start++) {
      // Spread over the file, since the mutants of one function cannot share a question.
      const portion = ofFile.filter((_, index) => index % count === start);
      const screened = once(async () => judge.screen?.(portion.map(fileEditsOf), isOver));
      for (const [index, mutant] of portion.entries()) answers.set(mutant, async () => (await screened())?.[index]);
    }
  }
  return async (mutant) => answers.get(mutant)?.();
}
