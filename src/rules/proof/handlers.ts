import type { Mutation } from "../../operators/mutation.ts";
import { contains } from "../../python/expression.ts";
import { textOf } from "../../python/model.ts";
import { type Check, checksIn } from "../../python/usage.ts";
import { memberOf } from "./members.ts";

/** The code that still expects the dropped member, such as `x is None`. A test of truth alone comes last. */
export function handlerOf(mutation: Mutation): Check | undefined {
  const { site, within } = mutation.position;
  const { role, name, scope, signatureOf, fieldOf } = site;
  if (role === "return" || within.length > 0) return undefined;
  const reach = (signatureOf ?? fieldOf ?? scope.owner)?.statement;
  const checks = (checksIn(scope.module).get(name) ?? []).filter(
    (check) =>
      (role === "field" || !reach || contains(reach, check)) && check.subject.length > 1 === (role === "field"),
  );
  const member = keyOf(memberOf(mutation));
  return (
    checks.find(({ against }) => against.some((other) => keyOf(textOf(other, scope)) === member)) ??
    checks.find(({ against }) => against.length === 0 && member === "None")
  );
}

/** The same for `list[int]` and `list`, `abc.Sized` and `Sized`, `"Node"` and `Node`, `'r'` and `"r"`. */
function keyOf(text: string): string {
  return text
    .replace(/["']/g, "")
    .replace(/^(\w+\.)*(\w+)(\[.*)?$/s, "$2")
    .replace(/^(List|Dict|Set|Tuple)$/, (name) => name.toLowerCase());
}
