import type { Mutation } from "../operators/operator.ts";
import { namesWithBases } from "../python/classes.ts";
import { headOf } from "../python/expression.ts";
import { textOf } from "../python/model.ts";
import { resolve, typeName } from "../python/names.ts";
import { expandedMembers, type ScopedType, unionMembers } from "../python/type-tree.ts";

const COLLECTIONS = ["typing.Collection", "typing.Iterable"];
const SEQUENCES = ["typing.Sequence", ...COLLECTIONS];

/** The standard types that checkers accept each of these for. */
const ADMITTED_BY = new Map([
  ["builtins.bool", ["builtins.int", "builtins.float", "builtins.complex"]],
  ["builtins.int", ["builtins.float", "builtins.complex"]],
  ["builtins.float", ["builtins.complex"]],
  ["builtins.str", SEQUENCES],
  ["builtins.list", SEQUENCES],
  ["builtins.tuple", SEQUENCES],
  ["builtins.set", ["typing.AbstractSet", ...COLLECTIONS]],
  ["builtins.dict", ["typing.Mapping"]],
]);

/** Aliases can be recursive. Type arguments deeper than this are taken to fit, which errs toward no comment. */
const DEEPEST_ARGUMENTS = 3;

/**
 * Another member still admits the dropped one, or a part of it, as in `int | float` or `str | Sequence[str]`. The mutant
 * then survives however often that member occurs, so a comment that it never does would be false.
 */
export function dropsCoveredMember({ operator, position, removed }: Mutation): boolean {
  const { scope } = position.site;
  const union = operator === "RemoveLiteralMember" ? position.parent?.node : position.node;
  const members = union && unionMembers(union, scope);
  if (!removed || !members) return false;
  const others = members.flatMap((type) => (type === removed ? [] : expandedMembers({ type, scope })));
  if (operator !== "RemoveLiteralMember") return admitsPartOf(others, expandedMembers({ type: removed, scope }), 0);
  const kind = removed.kind === "string" ? "builtins.str" : "builtins.int";
  return others.some((other) => typeName(other.type, other.scope) === kind);
}

function admitsPartOf(wides: readonly ScopedType[], narrows: readonly ScopedType[], depth: number): boolean {
  return narrows.some((narrow) => {
    const wider = widerNames(narrow);
    return wides.some((wide) => wider.has(typeName(wide.type, wide.scope)) && argumentsFit(wide, narrow, depth + 1));
  });
}

function widerNames({ type, scope }: ScopedType): Set<string> {
  const reference = resolve(headOf(type), scope);
  if (!reference) return new Set();
  const isText =
    reference.canonical === "typing.Literal" && type.kind === "subscript" && type.items[0]?.kind === "string";
  const names = [reference.canonical, ...namesWithBases(reference), ...(isText ? ["builtins.str"] : [])];
  return new Set(names.flatMap((name) => [name, ...(ADMITTED_BY.get(name) ?? [])]));
}

function argumentsFit(wide: ScopedType, narrow: ScopedType, depth: number): boolean {
  if (wide.type.kind !== "subscript" || depth > DEEPEST_ARGUMENTS) return true;
  const [wides, narrows] = [argumentsOf(wide), argumentsOf(narrow)];
  const same = (a: ScopedType, b: ScopedType) => textOf(a.type, a.scope) === textOf(b.type, b.scope);
  const isLiteral = typeName(wide.type, wide.scope) === "typing.Literal";
  const fits = (argument: ScopedType, other: ScopedType) =>
    same(argument, other) || (!isLiteral && typeFits(expandedMembers(argument), expandedMembers(other), depth));
  return wides.length === narrows.length && wides.every((argument, at) => fits(argument, narrows[at] as ScopedType));
}

function typeFits(wides: readonly ScopedType[], narrows: readonly ScopedType[], depth: number): boolean {
  // A forward reference in a plain assignment is not parsed, so it could be any type.
  const isOpen = ({ type, scope }: ScopedType) => type.kind === "string" || typeName(type, scope) === "typing.Any";
  const admitsAll = wides.some(({ type, scope }) => typeName(type, scope) === "builtins.object");
  return admitsAll || [...wides, ...narrows].some(isOpen) || admitsPartOf(wides, narrows, depth);
}

/** A `str` is a sequence of `str`. */
function argumentsOf({ type, scope }: ScopedType): ScopedType[] {
  const items = type.kind === "subscript" ? type.items.filter(({ kind }) => kind !== "ellipsis") : [type];
  return items.map((item) => ({ type: item, scope }));
}
