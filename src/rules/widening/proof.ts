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
  if (!typeName(node, scope).startsWith("builtins.")) return taste(`${from} is abstract already`);
  const parameter = owner.parameters.find((one) => one.name === name);
  if (scope.module.text[parameter?.statement.start ?? 0] === "*") return unproven("it stands for many arguments");

  const wider = brings.canonical.replace("typing.", "") as Abstract;
  const uses = usesOf(name, owner, wider);
  const risky = uses.find(({ reads }) => reads === undefined);
  if (risky) return stopAt(risky.at, `may need the exact class, in ${quoted(codeAround(risky.at))}`);
  if (uses.length === 0) return unproven(`the body does not use ${quote(name)}`);
  const reason = reasonToKeep(mutation, owner, wider, application);
  return reason ? taste(reason) : (outsideClaimOn(site, owner) ?? { wider, uses });
}

export function taste(why: string): HeldBack {
  return { kind: "taste", why };
}

function codeAround(word: Syntax): Syntax {
  return (
    ancestryOf(word)
      .slice(1)
      .find(({ type }) => !/^(argument_list|keyword_argument|attribute)$/.test(type)) ?? word
  );
}
