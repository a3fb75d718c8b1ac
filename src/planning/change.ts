import type { Mutation } from "../operators/mutation.ts";
import { type Site, textOf } from "../python/model.ts";
import { isEvaluated } from "../python/spelling.ts";
import type { Change } from "../results/model.ts";

const OPPOSITE = { narrow: "widen", widen: "narrow" } as const;

export function changeOf(site: Site, mutation: Mutation): Change {
  const { position, text } = mutation;
  const direction = position.flipped ? OPPOSITE[mutation.direction] : mutation.direction;
  return {
    direction,
    from: textOf(position.node, site.scope),
    to: text,
    removed: removedText(mutation),
    within: [...position.within],
    importSafe: isImportSafe(mutation),
  };
}

function removedText({ operator, removed, position }: Mutation): string | undefined {
  if (removed) return textOf(removed, position.site.scope);
  return operator === "RemoveOptional" ? "None" : undefined;
}

/** A quoted name beside `|` is a string at run time, which has no such operator. */
function isImportSafe({ position, text }: Mutation): boolean {
  const isBesidePipe = position.parent?.node.kind === "pipe" || position.node.kind === "pipe";
  return !(isEvaluated(position) && isBesidePipe && /(^|\|)\s*["']/.test(text));
}
