import type { Group } from "../../groups.ts";
import { firstFew } from "../../listing.ts";
import type { Mutation } from "../../operators/mutation.ts";
import { contains } from "../../python/expression.ts";
import { type Site, textOf } from "../../python/model.ts";
import { sourceOf } from "../../python/syntax.ts";
import { cite } from "../../results/evidence.ts";
import type { Mutant, Results } from "../../results/model.ts";
import type { Claim } from "../rule.ts";
import { checkerName } from "../wording.ts";
import { type Arrival, evidenceOf, lineOf } from "./arrivals.ts";
import { handlerOf } from "./handlers.ts";
import { memberOf } from "./members.ts";

interface Proven {
  readonly mutant: Mutant;
  readonly mutation: Mutation;
  readonly values: readonly Arrival[];
}

const LONGEST_QUOTE = 120;

/** `narrowed` is the annotation without these members, and the checker passes with it. */
export function unusedMemberClaim(proven: Group<Proven>, narrowed: string, results: Results): Claim {
  const [{ mutant, mutation, values }] = proven;
  const { site } = mutation.position;
  const { annotation, scope, role } = site;
  const mutations = proven.map((drop) => drop.mutation);
  // A value of a `Literal` goes without saying where the whole `Literal` goes.
  const named = mutations.filter(
    ({ position }) => !mutations.some(({ removed }) => removed && contains(removed, position.node)),
  );
  const members = joined(
    named.map((one) => code(memberOf(one))),
    "or",
  );
  const isInside = named.some(({ position }) => position.within.length > 0);
  const never = role === "return" ? `never returns ${members}` : `${isInside ? "never holds" : "is never"} ${members}`;
  const fact = `${code(site.name)} ${never}${isInside && role === "return" ? " inside its result" : ""}.`;

  const [handler] = named.flatMap((one) => handlerOf(one) ?? []);
  const handling = handler && { ...lineOf({ module: scope.module, start: handler.start }), type: "" };
  const forgetful = role === "parameter" ? "a caller has forgotten to pass" : "some code has forgotten to store";
  const them = named.length > 1 ? "them" : "it";
  const action =
    handler && handling
      ? `Yet ${code(textOf(handler, scope))} at ${cite(handling)} ${handler.against.length > 0 ? "still handles" : "may be there to handle"} ${them}: ` +
        `either that code is dead, or ${forgetful} ${them}.`
      : `Narrow it to ${code(narrowed)}.`;
  const showsValues = named.some((one) => one.operator === "RemoveLiteralMember");
  return {
    file: mutant.file,
    span: { start: annotation.start, end: annotation.end },
    survivors: proven.map((drop) => drop.mutant),
    rank: rankOf(site, handler !== undefined),
    advice: `${fact} ${action}`,
    reason: reasonFrom(values, showsValues),
    tried: `With ${code(narrowed)} in place of ${code(mutant.original)}, ${checkerName(results)} still passes.`,
    evidence: [...values.map(evidenceOf), ...(handling ? [handling] : [])],
    edits:
      handler || mutant.change?.importSafe === false
        ? []
        : [{ start: annotation.start, end: annotation.end, text: narrowed }],
  };
}

/** A needless member of a return costs every caller. One that is still handled may be a bug. */
function rankOf({ role }: Site, isHandled: boolean): number {
  if (role === "return") return 0;
  return isHandled ? 1 : role === "variable" ? 3 : 2;
}

/** What one of them does, and what several do. */
const WAYS = {
  call: ["call passes", "calls pass"],
  return: ["`return` gives", "`return` statements give"],
  yield: ["`yield` gives", "`yield` expressions give"],
  assignment: ["assignment stores", "assignments store"],
} as const;

/** Such as "All 3 calls pass `int`: views.py:40, views.py:52, cli.py:9." */
function reasonFrom(values: readonly Arrival[], showsValues: boolean): string {
  const sentences = (["call", "return", "yield", "assignment", "default"] as const).flatMap((by) => {
    const some = values.filter(({ way }) => way.by === by);
    if (some.length === 0) return [];
    const types = joined([...new Set(some.flatMap((value) => typesOf(value, showsValues)))].map(code), "or");
    const places = firstFew([...new Set(some.map(cite))]);
    if (by === "default") return [`The default is ${types}: ${places}.`];
    const count = new Set(some.map(({ way }) => way.at)).size;
    const [one, several] = WAYS[by];
    // Other calls may leave the argument to its default.
    const which = (text: string) =>
      by === "call" && values.some(({ way }) => way.by === "default")
        ? text.replace(" ", count === 1 ? " that gives it " : " that give it ")
        : text;
    const subject =
      count === 1 ? `The only ${which(one)}` : `${count === 2 ? "Both" : `All ${count}`} ${which(several)}`;
    return [`${subject} ${types}: ${places}.`];
  });
  return sentences.join(" ");
}

/** Checkers differ in whether a constant is shown as its value or its class. */
function typesOf({ type, members, way: { value } }: Arrival, showsValues: boolean): string[] {
  const classOfConstant = value && { string: "str", integer: "int", true: "bool", false: "bool" }[value.type];
  const isLiteral = members.every(({ name }) => name === "Literal");
  if (value && classOfConstant && showsValues) return [sourceOf(value)];
  return [
    value && classOfConstant && isLiteral && !/^\w*b/i.test(/^\w*/.exec(sourceOf(value))?.[0] ?? "")
      ? classOfConstant
      : type,
  ];
}

function joined(items: readonly string[], conjunction: string): string {
  if (items.length > 4) return `${items.slice(0, 3).join(", ")} ${conjunction} ${items.length - 3} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : (items[0] ?? "");
}

function code(text: string): string {
  const line = text.replace(/\s+/g, " ").replaceAll("`", "'");
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}...` : line}\``;
}
