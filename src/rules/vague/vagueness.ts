import { type Expression, unquoted } from "../../python/expression.ts";
import type { Scope } from "../../python/model.ts";
import { resolve, typeName } from "../../python/names.ts";
import { isStandardModule } from "../../python/standard-names.ts";
import { alternativesOf, expandedMembers, type ScopedType } from "../../python/type-tree.ts";

// What an annotation leaves unsaid: `Any`, and the arguments of a bare generic.

const TAKES_ONE =
  /^(builtins\.(list|set|frozenset|tuple|type)|collections\.deque|typing\.(Sequence|MutableSequence|Collection|Iterable|Iterator|AbstractSet|AsyncIterable|AsyncIterator))$/;
const TAKES_TWO = /^(builtins\.dict|collections\.(defaultdict|OrderedDict)|typing\.(Mapping|MutableMapping))$/;
/** A container in the place of one of these is another type, and no vaguer form of it. */
const SCALAR = /^builtins\.(str|bytes|int|float|complex|bool)$/;
/** An alias may name itself. */
const DEEPEST = 12;

export function isAny(type: Expression, scope: Scope): boolean {
  return type.kind === "name" && typeName(type, scope) === "typing.Any";
}

/** How many arguments a standard container that is written with none would take; else 0. */
export function missingArguments(type: Expression, scope: Scope): number {
  const name = type.kind === "name" ? typeName(type, scope) : "";
  return TAKES_TWO.test(name) ? 2 : Number(TAKES_ONE.test(name));
}

export function holdsAny(written: ScopedType, depth = 0): boolean {
  return expandedMembers(written).some(
    ({ type, scope }) =>
      isAny(type, scope) ||
      missingArguments(type, scope) > 0 ||
      (depth < DEEPEST && argumentsOf({ type, scope }).some((argument) => holdsAny(argument, depth + 1))),
  );
}

/** A scalar, or a standard container of plain types, with or without `None`. */
export function isPlain(written: ScopedType, depth = 0): boolean {
  const [member, second] = expandedMembers(written).filter(({ type }) => type.kind !== "none");
  if (!member || member.type.kind === "ellipsis") return true;
  if (second || depth > DEEPEST) return false;
  const [head, items] = [headOf(member), argumentsOf(member)];
  const isContainer = items.length > 0 && (TAKES_ONE.test(head) || TAKES_TWO.test(head));
  return SCALAR.test(head) || (isContainer && items.every((item) => isPlain(item, depth + 1)));
}

/** Whether `now` is `earlier` with something left unsaid. One that also admits a new member is another type. */
export function isVaguer(now: ScopedType, earlier: ScopedType): boolean {
  return compare(now, earlier, 0) === "vaguer";
}

type Comparison = "same" | "vaguer" | "other";

function compare(now: ScopedType, earlier: ScopedType, depth: number): Comparison {
  if (depth > DEEPEST) return "same";
  const [members, earlierMembers] = [membersOf(now), membersOf(earlier)];
  const isOpen = (type: ScopedType) => isAny(type.type, type.scope) || type.type.kind === "ellipsis";
  if (earlierMembers.some(isOpen)) return members.some(isOpen) ? "same" : "other";
  if (earlierMembers.some(isObject) && members.some(isOpen)) return "same";
  const each = members.map((member): Comparison => {
    if (isOpen(member)) return "vaguer";
    const namesakes = earlierMembers.filter((other) => headOf(other) === headOf(member));
    const found = namesakes.map((other) => compareArguments(member, other, depth));
    if (found.length > 0) return (["same", "vaguer"] as const).find((one) => found.includes(one)) ?? "other";
    // Such as a `TypedDict` that became `dict[str, Any]`.
    const replaced = earlierMembers.filter((other) => !members.some((one) => headOf(one) === headOf(other)));
    const isSharper = replaced.length > 0 && !replaced.some((one) => holdsAny(one) || SCALAR.test(headOf(one)));
    return isSharper && holdsAny(member) ? "vaguer" : "other";
  });
  const together = overall(each);
  return together === "same" && members.length !== earlierMembers.length ? "other" : together;
}

function compareArguments(now: ScopedType, earlier: ScopedType, depth: number): Comparison {
  const [items, earlierItems] = [argumentsOf(now), argumentsOf(earlier)];
  if (headOf(now) === "typing.Literal") return "same";
  const saysNothing = (all: readonly ScopedType[]) =>
    all.every(({ type, scope }) => isAny(unquoted(type), scope) || type.kind === "ellipsis");
  if (saysNothing(earlierItems)) return saysNothing(items) ? "same" : "other";
  if (saysNothing(items) && earlierItems.every(isObject)) return "same";
  if (saysNothing(items)) return items.length === 0 && mayHaveDefaults(now) ? "other" : "vaguer";
  if (items.length !== earlierItems.length) return "other";
  // The `...` of `tuple[int, ...]` is a length, not a type left out.
  if (
    headOf(now) === "builtins.tuple" &&
    items[1]?.type.kind === "ellipsis" &&
    earlierItems[1]?.type.kind !== "ellipsis"
  )
    return "other";
  // Nobody reads the result of a callback that returned `None`, so `Any` there only admits more callbacks.
  const dropsResult = headOf(now) === "typing.Callable" && earlierItems[1]?.type.kind === "none";
  const compared = dropsResult ? items.slice(0, 1) : items;
  return overall(compared.map((item, index) => compare(item, earlierItems[index] as ScopedType, depth + 1)));
}

/** It admits all values or most, as `Any` does. Which of the two to write is a matter of taste. */
function isObject(type: ScopedType): boolean {
  return ["builtins.object", "typing.Hashable"].includes(headOf(type));
}

function overall(parts: readonly Comparison[]): Comparison {
  return (["other", "vaguer"] as const).find((one) => parts.includes(one)) ?? "same";
}

/** `Optional[X]` has `None` as `X | None` does. */
function membersOf(written: ScopedType): ScopedType[] {
  const members = expandedMembers(written).filter(({ type }) => type.kind !== "none");
  const none = { type: { kind: "none", start: 0, end: 0 }, scope: written.scope } as const;
  return alternativesOf(written.type, written.scope).includes("None") ? [...members, none] : members;
}

function headOf({ type, scope }: ScopedType): string {
  return typeName(type, scope) || type.kind;
}

function argumentsOf({ type, scope }: ScopedType): ScopedType[] {
  return type.kind === "subscript" || type.kind === "list" ? type.items.map((item) => ({ type: item, scope })) : [];
}

/** Without arguments, a class whose type variables have defaults says as much as it did. */
function mayHaveDefaults({ type, scope }: ScopedType): boolean {
  const { definition, canonical = "" } = resolve(type, scope) ?? {};
  if (definition) return /TypeVar\([^)]*default\s*=|^\s*class \w+\[[^(:]*=/m.test(definition.scope.module.text);
  return !isStandardModule(canonical) || /\.(Final|ClassVar|memoryview|slice)$/.test(canonical);
}
