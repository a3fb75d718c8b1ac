import { rootWith } from "../operators/excerpts.ts";
import type { Mutation } from "../operators/mutation.ts";
import { type Site, textOf } from "../python/model.ts";
import type { Mutant } from "../results/model.ts";

/** How a baseline file names the mutant. */
export function excerptOf(site: Site, mutation: Mutation): NonNullable<Mutant["excerpt"]> {
  const { lines } = site.scope.module;
  const { madeBy, position, text } = mutation;
  const { span, mutated } = madeBy.excerpt?.(position, mutation) ?? rootWith(position, text);
  return {
    original: withPlainLineEnds(textOf(span, site.scope)),
    mutated: withPlainLineEnds(mutated),
    source: lines.textOf(lines.numberAt(span.start)).trim(),
  };
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
