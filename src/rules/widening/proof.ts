import type { Mutation } from "../../operators/mutation.ts";
import { textOf } from "../../python/model.ts";
import { typeName } from "../../python/names.ts";
import { ancestryOf, type Syntax } from "../../python/syntax.ts";
import { quoted } from "../../python/ways-in/way.ts";
import type { HeldBack } from "../../results/model.ts";
import { stopAt, unproven } from "../proof/arrivals.ts";
import { quote } from "../wording.ts";
import { type Abstract, type Use, usesOf } from "./reads.ts";
import { outsideClaimOn } from "./signature.ts";
import { reasonToKeep } from "./taste.ts";

export interface Widening {
  readonly wider: Abstract;
  /** At least one, and all harmless. */
  readonly uses: readonly Use[];
}

/** Whether a widened parameter that the checker passes is safe and worth a comment. It reads only the source. */
export function proveWidening(mutation: Mutation, application: boolean): Widening | HeldBack {
  const { position, brings } = mutation;
  const { site, node } = position;
  const { signatureOf: owner, name, scope } = site;
  const from = quote(textOf(node.kind === "subscript" ? node.base : node, scope));
  if (!owner || !brings || position.within.length > 0)
    return unproven("we do not follow the uses of a type inside another");
  if (!brings.canonical.startsWith("typing.") || !/^(builtins|typing)\./.test(typeName(node, scope))) {
    return taste(`${from} says more about what is meant than its base does`);
  }
  const isIterator = typeName(node, scope) === "typing.Iterator";
  if (!typeName(node, scope).startsWith("builtins.") && !isIterator) return taste(`${from} is abstract already`);
  const parameter = owner.parameters.find((one) => one.name === name);
  if (scope.module.text[parameter?.statement.start ?? 0] === "*") return unproven("it stands for many arguments");

  const wider = brings.canonical.replace("typing.", "") as Abstract;
  const uses = usesOf(name, owner, wider);
  const risky = uses.find(({ reads }) => reads === undefined);
  if (risky) return stopAt(risky.at, `may need the exact class, in ${quoted(codeAround(risky.at))}`);
  if (uses.length === 0) return unproven(`the body does not use ${quote(name)}`);
  if (isIterator && !isOnePass(uses)) return unproven("the body may go on where an earlier pass over it stopped");
  const reason = reasonToKeep(mutation, owner, wider, application);
  return reason ? taste(reason) : (outsideClaimOn(site, owner) ?? { wider, uses });
}

export function taste(why: string): HeldBack {
  return { kind: "taste", why };
}

/** A second pass starts a list again, but not an iterator. */
function isOnePass([first, second]: readonly Use[]): boolean {
  const around = first ? ancestryOf(first.at) : [];
  const mayRepeat = ({ type, field }: Syntax, index: number) =>
    type === "lambda" ||
    type === "while_statement" ||
    (field === "body" && around[index + 1]?.type === "for_statement") ||
    (/comprehension$|^generator_expression$/.test(type) && around[index]?.children[1] !== around[1]);
  const functions = around.filter(({ type }) => type === "function_definition");
  return !second && first?.at.type === "identifier" && functions.length === 1 && !around.some(mayRepeat);
}

function codeAround(word: Syntax): Syntax {
  return (
    ancestryOf(word)
      .slice(1)
      .find(({ type }) => !/^(argument_list|keyword_argument|attribute)$/.test(type)) ?? word
  );
}
