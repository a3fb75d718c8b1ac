import type { Group } from "../groups.ts";
import type { Change, Mutant, Place, Results } from "../results/model.ts";
import type { Quote } from "./markdown.ts";

/** What is said about the survivors of one annotation. */
export interface Explanation {
  /** What was tried and what follows from it: two sentences. */
  readonly evidence: string;
  /** What to do: one sentence. */
  readonly advice: string;
}

const MAX_MEMBERS_NAMED = 4;
/** Of a longer annotation, such as one with `Annotated` metadata, only the changed part is quoted. */
const MAX_WHOLE_LENGTH = 60;
const KNOWN_CHECKER = /^(mypy|pyright|basedpyright|ty|pyrefly)$/;

export function checkerName({ checker }: Results): string {
  return checker && KNOWN_CHECKER.test(checker.name) ? checker.name : "the type checker";
}

/** Such as "parameter `items` of `Cart.add`". */
export function placeName({ role, name, definition }: Place, quote: Quote): string {
  if (role === "return") return `the return type of ${quote(definition || name)}`;
  if (role === "parameter") return `parameter ${quote(name)} of ${quote(definition)}`;
  if (role === "field") return `field ${quote(name)} of ${quote(definition)}`;
  return definition === "" ? quote(name) : `${quote(name)} in ${quote(definition)}`;
}

export function explain(survivors: Group<Mutant>, checker: string, quote: Quote): Explanation {
  const [best, ...others] = survivors;
  const { place, change } = best;
  const subject = place ? placeName(place, quote) : "this annotation";
  const { from, to } =
    change && best.original.length > MAX_WHOLE_LENGTH ? change : { from: best.original, to: best.mutated };
  const tried =
    `With ${subject} changed from ${quote(from)} to ${quote(to)}, ` +
    `${checker} still passes${alternatives(others, quote)}.`;
  const { follows, advice } = place && change ? conclusion(place, change, quote) : GENERAL_CONCLUSION;
  return { evidence: `${tried} ${follows}`, advice };
}

function alternatives(others: readonly Mutant[], quote: Quote): string {
  if (others.length === 0) return "";
  const named = others
    .slice(0, MAX_MEMBERS_NAMED)
    .map(({ change, mutated }) => (change?.removed ? `without ${quote(change.removed)}` : `with ${quote(mutated)}`));
  const rest = others.length - named.length;
  return ` (as it does ${[...named, ...(rest > 0 ? [`with ${rest} more`] : [])].join(", or ")} instead)`;
}

interface Conclusion {
  readonly follows: string;
  readonly advice: string;
}

const GENERAL_CONCLUSION: Conclusion = {
  follows: "No checked code needs what was dropped.",
  advice: "Drop it, unless code that the checker cannot see needs it.",
};

function conclusion(place: Place, change: Change, quote: Quote): Conclusion {
  if (change.direction === "widen") return asksTooMuch(place, change, quote);
  if (change.removed !== undefined) return neverOccurs(place, change, quote(change.removed), quote);
  return {
    follows: `No checked callback needs its argument to be a ${quote(change.from)}.`,
    advice: `Promise callbacks only ${quote(change.to)}, so that you are free to pass them something else.`,
  };
}

function asksTooMuch({ name, definition }: Place, { from, to, removed }: Change, quote: Quote): Conclusion {
  if (removed !== undefined) {
    return {
      follows: `${quote(definition)} never calls ${quote(name)} with ${quote(removed)}.`,
      advice: "Drop it, so that callbacks need not handle it.",
    };
  }
  return {
    follows: `${quote(definition)} uses nothing that ${quote(genericName(from))} adds to ${quote(genericName(to))}.`,
    advice: `Accept any ${quote(genericName(to))}, so that callers can pass what they have.`,
  };
}

function neverOccurs(place: Place, { within, stillHandledBy }: Change, member: string, quote: Quote): Conclusion {
  const name = quote(place.name);
  const there = within.length > 0 ? " there" : "";
  const absence = {
    return: `${name} never returns ${member}${there}, as far as its types show`,
    parameter: `No checked call passes ${member}${there}`,
    field: `No checked code stores ${member} in ${name}`,
    variable: `No checked code stores ${member} in ${name}`,
    typevar: `No checked code needs ${member}`,
  }[place.role];
  if (stillHandledBy !== undefined) {
    return {
      follows: `${absence}, yet ${quote(stillHandledBy)} still handles it.`,
      advice: `Either that code is dead and can go together with ${member}, or the code that should supply it is missing.`,
    };
  }
  const readers = place.role === "return" ? "callers" : "the code that uses it";
  return { follows: `${absence}.`, advice: `Drop ${member}, so that ${readers} need not allow for it.` };
}

/** `list` for `list[int]`. */
function genericName(type: string): string {
  return type.split("[", 1)[0] ?? type;
}
