import { checkerNamed } from "../checkers/index.ts";
import type { Group } from "../groups.ts";
import type { Mutant, Results } from "../results/model.ts";
import { placeName } from "../results/place-name.ts";

// Sentences that the rules share.

const MAX_MEMBERS_NAMED = 4;
/** Of a longer annotation, such as one with `Annotated` metadata, only the changed part is quoted. */
const MAX_WHOLE_LENGTH = 60;

/** On one line, however the source wraps it. */
export function quote(text: string): string {
  return `\`${text.replace(/(?<=[[(])\r?\n\s*|,?\r?\n\s*(?=[\])])/g, "").replace(/\r?\n\s*/g, " ")}\``;
}

export function checkerName({ checker }: Results): string {
  return checkerNamed(checker?.name)?.name ?? "the type checker";
}

/** What was tried with one annotation, the best survivor first. */
export function triedWith([best, ...others]: Group<Mutant>, results: Results): string {
  const { place, change } = best;
  const subject = place ? placeName(place, quote) : "this annotation";
  const { from, to } =
    change && best.original.length > MAX_WHOLE_LENGTH ? change : { from: best.original, to: best.mutated };
  return `With ${subject} changed from ${quote(from)} to ${quote(to)}, ${checkerName(results)} still passes${alternatives(others)}.`;
}

function alternatives(others: readonly Mutant[]): string {
  if (others.length === 0) return "";
  const named = others
    .slice(0, MAX_MEMBERS_NAMED)
    .map(({ change, mutated }) => (change?.removed ? `without ${quote(change.removed)}` : `with ${quote(mutated)}`));
  const rest = others.length - named.length;
  return ` (as it does ${[...named, ...(rest > 0 ? [`with ${rest} more`] : [])].join(", or ")} instead)`;
}
