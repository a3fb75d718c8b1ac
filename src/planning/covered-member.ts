import type { Mutation } from "../operators/operator.ts";
import { namesWithBases } from "../python/classes.ts";
import { type Expression, headOf, unquoted } from "../python/expression.ts";
import { type Scope, textOf } from "../python/model.ts";
import { resolve, typeName } from "../python/names.ts";
import { unionMembers } from "../python/type-tree.ts";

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

/**
 * Another member still admits the dropped one, as in `int | float` or `str | Sequence[str]`. The mutant then survives
 * however often that member occurs, so a comment that it never does would be false.
 */
export function dropsCoveredMember({ operator, position, removed }: Mutation): boolean {
  const { scope } = position.site;
  const union = operator === "RemoveLiteralMember" ? position.parent?.node : position.node;
  const members = union && unionMembers(union, scope);
  if (!removed || !members) return false;
  const others = members.filter((member) => member !== removed).map(unquoted);
  if (operator === "RemoveLiteralMember") {
    const kind = removed.kind === "string" ? "builtins.str" : "builtins.int";
    return others.some((other) => typeName(other, scope) === kind);
  }
  const dropped = unquoted(removed);
  const wider = widerNames(dropped, scope);
  const fitsArguments = (other: Expression) =>
    other.kind !== "subscript" || argumentsOf(other, scope) === argumentsOf(dropped, scope);
  return others.some((other) => wider.has(typeName(other, scope)) && fitsArguments(other));
}

function widerNames(type: Expression, scope: Scope): Set<string> {
  const reference = resolve(headOf(type), scope);
  if (!reference) return new Set();
  const isText =
    reference.canonical === "typing.Literal" && type.kind === "subscript" && type.items[0]?.kind === "string";
  const names = [reference.canonical, ...namesWithBases(reference), ...(isText ? ["builtins.str"] : [])];
  return new Set(names.flatMap((name) => [name, ...(ADMITTED_BY.get(name) ?? [])]));
}

/** A `str` is a sequence of `str`. */
function argumentsOf(type: Expression, scope: Scope): string {
  const items = type.kind === "subscript" ? type.items.filter(({ kind }) => kind !== "ellipsis") : [type];
  return items.map((item) => textOf(item, scope)).join();
}
