import { scopeChain } from "../model.ts";
import { resolveName } from "../names.ts";
import {
  argumentNodesOf,
  childOf,
  dottedParts,
  identifiersIn,
  nodeOf,
  ownNodesOf,
  type Syntax,
  scopeOf,
  sourceOf,
} from "../syntax.ts";
import type { Obstacle } from "./way.ts";

// One step behind a value. The type of a name is too narrow where the checker misses one of the things put in it.

/** What its function assigns to this name, of which the checker must skip none. */
export function assignedTo(value: Syntax): Syntax[] {
  const { owner } = scopeOf(value);
  if (owner?.kind !== "function" || !dottedParts(value)) return [];
  return ownNodesOf(childOf(nodeOf(owner), "body") as Syntax).flatMap((node) => {
    const [target, right] = node.type === "assignment" ? [childOf(node, "left"), childOf(node, "right")] : [];
    return target && right && right.type !== "assignment" && sourceOf(target) === sourceOf(value) ? [right] : [];
  });
}

/** The `options["name"]` or `options.get("name")` that this value is, or that its variable or attribute is set to. */
export function keyLookupBehind(value: Syntax): Syntax | undefined {
  const member = childOf(value, "attribute");
  const stored = (member ? identifiersIn(value.module, sourceOf(member)) : []).flatMap(({ parent }) =>
    parent?.field === "left" && parent.parent?.type === "assignment" ? (childOf(parent.parent, "right") ?? []) : [],
  );
  return [value, ...assignedTo(value), ...stored].find(passesThroughKey);
}

function passesThroughKey(node: Syntax | undefined): boolean {
  if (node?.type === "subscript") return node.children[1]?.type === "string" || passesThroughKey(node.children[0]);
  const callee = node?.type === "call" ? childOf(node, "function") : undefined;
  if (!node || !callee || !/\.(get|pop)$/.test(sourceOf(callee))) return false;
  return argumentNodesOf(node)[0]?.type === "string" || passesThroughKey(childOf(callee, "object"));
}

/** Where the name that it reads or calls has a second meaning: by platform, as a fallback, or behind an ignore comment. */
export function secondMeaningOf(value: Syntax): Obstacle | undefined {
  const parts = dottedParts(value.type === "call" ? (childOf(value, "function") as Syntax) : value);
  if (!parts) return undefined;
  const [first = "", last = first] = [parts[0], parts.at(-1)];
  const scope = scopeOf(value);
  const { definition } = resolveName(parts, scope, value.start);
  const holder = scopeChain(scope).find(({ bindings }) => bindings.has(first));
  const twice = [holder?.bindings.get(first), definition?.scope.bindings.get(definition.name)].find(
    (all = []) => all.length > 1 && all.some((binding) => binding.conditional && !binding.scope.parent),
  );
  if (twice) return { at: value, does: `uses \`${twice[0]?.name}\`, which is defined in more than one way` };

  const { module } = definition?.scope ?? scope;
  const at = identifiersIn(module, last).find(({ end }) => {
    const rest = module.text.slice(end, module.lines.startOf(module.lines.numberAt(end) + 1));
    return /^(:[^=]+)?\s*=\s*None\s*#.*:\s*ignore\b/.test(rest);
  });
  return at && { at, does: `sets \`${last}\` to \`None\` behind an ignore comment` };
}
