import { groupBy } from "../groups.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { Mutant } from "../results/model.ts";

/**
 * The mutants of each union or `Literal` from which any one member can go. No typed value reaches such an annotation,
 * so nothing shows which member is the needless one.
 */
export function unfedUnions(mutants: readonly Mutant[]): Set<Mutant> {
  const drops = mutants.filter(({ change }) => change?.removed);
  const unions = groupBy(drops, (mutant) =>
    JSON.stringify([mutant.file, annotationEditOf(mutant)?.start, mutant.change?.within, mutant.change?.from]),
  );
  return new Set([...unions.values()].filter(isUnfed).flat());
}

function isUnfed(drops: readonly Mutant[]): boolean {
  const members = drops.filter(({ operator }) => operator !== "RemoveOptional");
  // A member that another covers survives whatever occurs, so it says nothing.
  return members.length > 1 && members.every(({ status, place }) => status === "survived" && !place?.contract);
}
