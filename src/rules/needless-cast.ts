import { ignorePolicyOf } from "../checkers/ignore-comments.ts";
import { groupBy } from "../groups.ts";
import { type FileEdit, fileEditsOf } from "../python/edits.ts";
import { contains } from "../python/expression.ts";
import { textOf } from "../python/model.ts";
import { bindingOf } from "../python/names.ts";
import { membersOf, type ShownType } from "../python/shown-type.ts";
import { childOf, type Syntax, scopeOf, sourceOf, takerOf } from "../python/syntax.ts";
import { alternativesOf } from "../python/type-tree.ts";
import { quoted } from "../python/ways-in/way.ts";
import { cite } from "../results/evidence.ts";
import { withImports } from "./edits/imports.ts";
import { allCastsIn, type Cast, castsIn, unwrapping } from "./needless/casts.ts";
import { headingAround, mayDependOnSetUp } from "./needless/elsewhere.ts";
import { identityAmong } from "./needless/identity.ts";
import { passingAmong, passingInPlace } from "./needless/together.ts";
import { lineOf } from "./proof/arrivals.ts";
import { type Showing, showTypes } from "./proof/probes.ts";
import { holdsVague, isVague } from "./proof/types-at.ts";
import type { Claim, Examination, Rule } from "./rule.ts";
import { checkerName, quote } from "./wording.ts";

interface TypedCast extends Cast {
  /** The value's own type. */
  readonly own: ShownType;
  readonly isSameType: boolean;
}

/** The value already has this type. */
export const needlessCast: Rule = {
  name: "needless-cast",
  async examine(examination) {
    const casts = candidatesIn(examination);
    const showings = await showTypes(
      casts.flatMap(({ call, value }) => [call, value]),
      examination,
    );
    const typed = casts.flatMap((cast) => typedCast(cast, showings) ?? []);
    const fitting = await passingInPlace(
      typed,
      (some) => some.flatMap(asCheckedCast),
      ({ call }) => call,
      examination,
    );
    const needless = await passingAmong(fitting, withoutCasts, examination);
    return { claims: needless.map((cast) => claimOf(cast, examination)) };
  },
};

function candidatesIn({ modules, covers, settings, results }: Examination): Cast[] {
  const casts = modules
    .flatMap((module) => castsIn(module, (call) => covers(module, call)))
    .filter(({ call }) => !/^(cast|assert_type|reveal_type)$/.test(takerOf(call)))
    .filter(({ call }) => !call.module.comments.some((comment) => contains(call, comment)))
    .filter(({ call }) => !mayDependOnSetUp(headingAround(call)));
  // Checkers infer different types, and agree only on those that are written down.
  const isOneOfSeveral =
    casts.length > 0 && results.checker && ignorePolicyOf(settings, results.checker).isOneOfSeveral;
  return isOneOfSeveral ? casts.filter(isDeclared) : casts;
}

/** A name with an annotation: that very type, or one with no members for a test to choose among. */
function isDeclared({ type, value }: Cast): boolean {
  const binding = value.type === "identifier" ? bindingOf(sourceOf(value), scopeOf(value), value.start) : undefined;
  if (binding?.kind !== "variable" || !binding.annotation) return false;
  const { annotation, readIn } = binding;
  const bare = (text: string) => text.replace(/["'\s]/g, "");
  return alternativesOf(annotation, readIn).length === 1 || bare(textOf(annotation, readIn)) === bare(sourceOf(type));
}

/** Unset where either type is not known, or where other code would be given another type without the cast. */
function typedCast(cast: Cast, showings: ReadonlyMap<Syntax, Showing>): TypedCast | undefined {
  const [result, own] = [cast.call, cast.value].map((node) => {
    const showing = showings.get(node);
    return showing?.is === "typed" && showing.types.length === 1 ? showing.types[0] : undefined;
  });
  if (!result || !own) return undefined;
  const scope = scopeOf(cast.call);
  const isSameType = keyOf(own) === keyOf(result);
  // An `Any` that is written in both is meant. One that is not written stands for an import that the checker lacks.
  const writesAny = /\bAny\b/.test(sourceOf(cast.type));
  const isUnknown = (type: ShownType) =>
    writesAny && (isSameType || type === result)
      ? membersOf(type).some((member) => isVague(member, scope))
      : holdsVague(type, scope);
  if (isUnknown(own) || isUnknown(result)) return undefined;
  return isSameType || goesWhereTypeIsDeclared(cast.call) ? { ...cast, own, isSameType } : undefined;
}

/** The same for the same members in any order. */
function keyOf({ name, items }: ShownType): string {
  const keys = items.map(keyOf);
  return `${name}[${name === "|" ? keys.sort() : keys}]`;
}

/** As an argument or a result. Elsewhere a cast to a wider type sets the type of a variable, or undoes a narrowing. */
function goesWhereTypeIsDeclared(call: Syntax): boolean {
  const { statement } = headingAround(call);
  const { owner } = scopeOf(call);
  const [assignment] = statement.children;
  const isLocal = owner?.kind === "function" && childOf(assignment, "left")?.type === "identifier";
  const isInferred =
    statement.type === "return_statement"
      ? owner?.kind !== "function" || !owner.returns
      : assignment?.type === "assignment" && !childOf(assignment, "type") && !isLocal;
  return !isInferred && /^(argument_list|keyword_argument|return_statement)$/.test(call.parent?.type ?? "");
}

/** `cast(dict[int, T], {}).setdefault(0, value)` is a `T` too, and is an error unless the value is one already. */
function asCheckedCast({ type }: Cast): FileEdit[] {
  const { file } = type.module;
  return [
    { file, start: type.start, end: type.start, text: "dict[int, " },
    { file, start: type.end, end: type.end, text: "], {}).setdefault(0" },
  ];
}

function withoutCasts(casts: readonly Cast[]): FileEdit[] {
  return [...groupBy(casts, ({ call }) => call.module)].flatMap(([module, ofModule]) =>
    fileEditsOf({ file: module.file, edits: withImports(module, ofModule.flatMap(unwrapping)) }),
  );
}

function claimOf(cast: TypedCast, { results }: Examination): Claim {
  const { call, type, value, own, isSameType } = cast;
  const target = quoted(type.type === "string" ? (type.children[1] ?? type) : type);
  const casts = allCastsIn(call.module);
  const listed = casts.find((one) => one.call === call) as Cast;
  return {
    file: call.module.file,
    span: call,
    survivors: [],
    identity: identityAmong(listed, casts, (one) => ({ node: one.call, code: sourceOf(one.call) })),
    rank: isSameType ? 0 : 1,
    advice: `Drop the cast to ${target}: it would only hide a later mistake.`,
    reason: `${quoted(value)} has the type ${quote(own.text)}${isSameType ? " already" : `, which fits ${target}`} (${cite(lineOf(value))}).`,
    tried: `Without the cast, ${checkerName(results)} still passes.`,
    evidence: [{ ...lineOf(value), type: own.text }],
    edits: withImports(call.module, unwrapping(cast)),
  };
}
