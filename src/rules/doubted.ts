import { mutationOf } from "../planning/origin.ts";
import type { HeldBack, Mutant } from "../results/model.ts";
import { DOUBTS, type Doubt, doubtAbout } from "./doubts.ts";
import type { Conclusions, Examination } from "./rule.ts";
import { adviceOn, byAnnotation, claimOf } from "./unproven.ts";

/** A claim for each annotation whose survivors no doubt holds back. */
export function claimsUnlessDoubted(
  survivors: readonly Mutant[],
  { project, results }: Examination,
  moreDoubt: (mutant: Mutant) => Doubt | undefined = () => undefined,
): Conclusions {
  const heldBack = new Map<Mutant, HeldBack>();
  for (const mutant of survivors) {
    const mutation = mutationOf(mutant, project);
    const doubt = (mutation && doubtAbout(mutation.position.site, mutation)) ?? moreDoubt(mutant);
    if (doubt) heldBack.set(mutant, { kind: "unproven", why: DOUBTS[doubt] });
  }
  const claims = byAnnotation(survivors.filter((mutant) => !heldBack.has(mutant))).map((group) => {
    const [best] = group;
    const isSafe = best.change?.importSafe !== false && best.change?.stillHandledBy === undefined;
    return { ...claimOf(group, results), advice: adviceOn(best), edits: isSafe ? best.edits : [] };
  });
  return { claims, heldBack };
}
