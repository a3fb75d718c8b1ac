import type { OperatorName } from "../operators/names.ts";
import type { Mutation } from "../operators/operator.ts";
import { type Site, textOf } from "../python/model.ts";
import type { Mutant } from "../results/model.ts";

/** For these, the baseline format holds the part that changed. For the others it holds the whole annotation. */
const NAMED_BY_PART: readonly OperatorName[] = ["WidenType", "WidenContainerType", "SwapIteratorGenerator"];

/** How a baseline file, which is shared with the Python tool `typemut`, names a mutant. */
export function excerptOf(site: Site, mutation: Mutation, mutated: string): NonNullable<Mutant["excerpt"]> {
  const { lines } = site.scope.module;
  const byPart = NAMED_BY_PART.includes(mutation.operator);
  const span = byPart ? mutation.position.node : site.annotation;
  return {
    original: textOf(span, site.scope),
    mutated: byPart ? mutation.text : mutated,
    source: lines.textOf(lines.numberAt(span.start)).trim(),
  };
}
