import type { OperatorName } from "../operators/index.ts";
import type { Mutant } from "../results/model.ts";

/** What a survivor tells us. The first two are worth a comment; the rest stay in the summary. */
export type Meaning =
  /** The annotation allows something that never occurs. */
  | "never-occurs"
  /** A parameter asks for more than the function uses. */
  | "asks-too-much"
  /** No checked code passes it, but a library's users may. */
  | "public-input"
  /** No checked code relies on the type being this precise. */
  | "not-relied-on"
  /** Something other than the code beside it sets the type. */
  | "set-elsewhere"
  /** It would get a comment, but the checker may not see the whole story. */
  | "doubtful";

/** Stored with a mutant as `change.doubt`, and explained in the summary. */
export const DOUBTS = {
  "type-guard": "a checker does not compare a type guard with its body",
  "ignored-errors": "an ignore comment in the function may hide the error",
  "other-platform": "code for another platform may need it",
  "own-value": "its own value is the dropped member",
  "filled-from-data": "a library fills this field",
  "called-by-framework": "its callers may be out of the checker's sight",
  "untyped-value": "the value may be Any",
  "none-allowed": "the checker lets None pass for any type in this file",
  "loses-promise": "the wider type gives up order, uniqueness or repeated iteration",
  "library-base": "the subclass may matter for how it behaves",
  invariant: "today's callers would no longer fit",
  "passed-on": "the value goes on to code that may need the exact type",
  closure: "only the enclosing function calls it",
} as const;

export type Doubt = keyof typeof DOUBTS;

const NARROWING_OPERATORS: readonly OperatorName[] = ["RemoveUnionMember", "RemoveOptional", "RemoveLiteralMember"];

export function meaningOf(mutant: Mutant, application: boolean): Meaning {
  const meaning = meaningByPlace(mutant, application);
  return deservesComment(meaning) && mutant.change?.doubt !== undefined ? "doubtful" : meaning;
}

function meaningByPlace({ operator, place, change }: Mutant, application: boolean): Meaning {
  if (operator === "TypeVarVariance") return "not-relied-on";
  if (place?.contract !== undefined) return "set-elsewhere";
  // Results from another program may not say where the annotation stands; the operator then has to do.
  const narrows = change ? change.direction === "narrow" : NARROWING_OPERATORS.includes(operator);
  if (!narrows) return place?.role === "parameter" ? "asks-too-much" : "not-relied-on";
  const isInput = place?.role === "parameter" || place?.role === "field";
  return isInput && place.public && !application ? "public-input" : "never-occurs";
}

export function deservesComment(meaning: Meaning): boolean {
  return meaning === "never-occurs" || meaning === "asks-too-much";
}

/** Lower is better. A type that misleads its readers comes before one that is only stricter than it need be. */
export function rankOf({ operator, place, change }: Mutant): number {
  if (change?.direction === "widen") return operator === "WidenType" ? 5 : 4;
  if (change?.stillHandledBy !== undefined) return 2;
  if (place?.role === "return") return operator === "RemoveOptional" ? 0 : 1;
  return place?.role === "variable" ? 3 : 2;
}
