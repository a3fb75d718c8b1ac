import { type Expression, unquoted } from "../../python/expression.ts";
import type { Scope } from "../../python/model.ts";
import { resolveName, typeName } from "../../python/names.ts";
import { membersOf, type ShownType, typesIn } from "../../python/shown-type.ts";
import { alternativesOf, isQualifier, type TypePosition, unionMembers } from "../../python/type-tree.ts";

/** One argument of a generic type on the way to a position. */
export interface Step {
  readonly generic: string;
  readonly index: number;
  readonly of: readonly Expression[];
}

/** Outermost first; empty for the whole type. */
export function stepsTo(position: TypePosition | undefined, scope: Scope): Step[] {
  const outer = position?.parent?.node;
  if (!position || !outer) return [];
  const isGeneric = outer.kind === "subscript" && !unionMembers(outer, scope) && !isQualifier(outer, scope);
  const step = isGeneric && {
    generic: typeName(outer, scope),
    index: outer.items.indexOf(position.node),
    of: outer.items,
  };
  return [...stepsTo(position.parent, scope), ...(step ? [step] : [])];
}

const HOLDS_ITEMS = /^(list|set|frozenset|tuple|deque|Sequence|Collection|Iterable|Iterator|AbstractSet|Set)$/;
const HOLDS_PAIRS = /^(dict|defaultdict|OrderedDict|Mapping|MutableMapping)$/;

/** The members of what a value holds at the end of these steps. Unset where its type is not built like the annotation. */
export function membersAt(type: ShownType, steps: readonly Step[]): ShownType[] | undefined {
  const [step, ...deeper] = steps;
  if (!step) return [...membersOf(type)];
  const wanted = step.generic.split(".").at(-1) as string;
  const isFixed = wanted === "tuple" && unquoted(step.of.at(-1) as Expression).kind !== "ellipsis";
  const parts = membersOf(type).flatMap(({ name, items }): readonly (ShownType | undefined)[] => {
    if (name === "None") return [];
    if (!isFixed && HOLDS_ITEMS.test(wanted) && HOLDS_ITEMS.test(name) && items.length > 0) {
      return items.filter((item) => item.name !== "[]");
    }
    const isAlike = name === wanted || (HOLDS_PAIRS.test(wanted) && HOLDS_PAIRS.test(name));
    return [isAlike && items.length === step.of.length ? items[step.index] : undefined];
  });
  const members = parts.map((part) => part && membersAt(part, deeper));
  return members.every((found) => found !== undefined) ? members.flat() : undefined;
}

/** `object` is what some checkers make of a display with mixed items, and `Never` of an empty one. */
const SAYS_NOTHING = /^(Any|Unknown|Never|NoReturn|object|Divergent)$/;

/** Whether it could be anything. `scope` is the value's, where an alias that the checker did not expand is looked up. */
export function isVague({ name }: ShownType, scope: Scope): boolean {
  const { definition } = resolveName([name], scope, Number.POSITIVE_INFINITY);
  const aliased =
    definition?.kind === "variable" && definition.value && alternativesOf(definition.value, definition.readIn);
  return SAYS_NOTHING.test(name) || (aliased || []).includes("typing.Any");
}

export function holdsVague(type: ShownType, scope: Scope): boolean {
  const isBare = ({ name, items }: ShownType) =>
    items.length === 0 && (HOLDS_ITEMS.test(name) || HOLDS_PAIRS.test(name));
  return typesIn(type).some((part) => isVague(part, scope) || isBare(part));
}
