import { type Expression, partsOf, unquoted } from "./expression.ts";
import type { Scope } from "./model.ts";
import { type Reference, resolve, typeName } from "./names.ts";

// Expressions read as types.

/** They say something about a declaration, and hold its type as their first argument. */
const QUALIFIERS = new Set([
  ...["Annotated", "ClassVar", "Final", "Required", "NotRequired", "ReadOnly"].map((name) => `typing.${name}`),
  "dataclasses.InitVar",
]);

/** A part of an annotation that stands for a type. */
export interface TypePosition {
  readonly node: Expression;
  readonly parent?: TypePosition;
  /** The generic types around it, outermost first. Unions and qualifiers do not count. */
  readonly within: readonly string[];
  /** In the parameters of an odd number of `Callable`s. */
  readonly flipped: boolean;
  readonly quoted: boolean;
}

/** Outermost first, in source order. `Literal` values and `Annotated` metadata are not types. */
export function typePositions(annotation: Expression, scope: Scope): TypePosition[] {
  const positions: TypePosition[] = [];
  const visit = (position: TypePosition) => {
    positions.push(position);
    for (const inner of positionsIn(position, scope)) visit(inner);
  };
  visit({ node: annotation, within: [], flipped: false, quoted: false });
  return positions;
}

function positionsIn(parent: TypePosition, scope: Scope): TypePosition[] {
  const { node } = parent;
  const at = (inner: Expression): TypePosition => ({ ...parent, node: inner, parent });
  if (node.kind === "string") return node.inner ? [{ ...at(node.inner), quoted: true }] : [];
  if (node.kind === "group" || node.kind === "star") return [at(node.inner)];
  if (node.kind === "pipe" || node.kind === "list") return node.items.map(at);
  if (node.kind !== "subscript") return [];

  const name = typeName(node, scope);
  if (name === "typing.Literal") return [];
  if (QUALIFIERS.has(name)) return node.items.slice(0, 1).map(at);
  if (name === "typing.Union" || name === "typing.Optional") return node.items.map(at);
  const within = [...parent.within, name];
  return node.items.map((item, index) => {
    const flips = name === "typing.Callable" && index === 0;
    return { ...at(item), within, flipped: parent.flipped !== flips };
  });
}

export function isQualifier(type: Expression, scope: Scope): boolean {
  return QUALIFIERS.has(typeName(type, scope));
}

/** The type itself, inside any quotes, parentheses and qualifiers such as `Final[...]`. */
export function coreOf(annotation: Expression, scope: Scope): Expression {
  const type = unquoted(annotation);
  const inner = type.kind === "subscript" && isQualifier(type, scope) ? type.items[0] : undefined;
  return inner ? coreOf(inner, scope) : type;
}

/** The members written in `A | B`, `Union[A, B]` or `Optional[A]`; unset for any other type. */
export function unionMembers(type: Expression, scope: Scope): readonly Expression[] | undefined {
  if (type.kind === "pipe") return type.items;
  const isUnion = type.kind === "subscript" && /^typing\.(Union|Optional)$/.test(typeName(type, scope));
  return isUnion ? type.items : undefined;
}

export function isNone(type: Expression): boolean {
  return unquoted(type).kind === "none";
}

/** A type, with the scope to read it in. */
export interface ScopedType {
  readonly type: Expression;
  readonly scope: Scope;
}

/** What a project's alias such as `UserId = int | None` stands for. */
export function aliasTarget(type: Expression, scope: Scope): ScopedType | undefined {
  const definition = resolve(type.kind === "subscript" ? type.base : type, scope)?.definition;
  if (definition?.kind !== "variable" || !definition.value || definition.value.kind === "call") return undefined;
  return { type: definition.value, scope: definition.readIn };
}

/** The members written in a type, through nested unions and aliases. A type that is neither is its own one member. */
export function expandedMembers({ type: annotation, scope }: ScopedType, seen = new Set<Expression>()): ScopedType[] {
  if (seen.has(annotation)) return [];
  seen.add(annotation);
  const type = coreOf(annotation, scope);
  const inner = unionMembers(type, scope)?.map((member) => ({ type: member, scope })) ?? aliasTarget(type, scope);
  return inner ? [inner].flat().flatMap((member) => expandedMembers(member, seen)) : [{ type, scope }];
}

/** The canonical names of a type's alternatives, through nested unions and aliases. `None` is among them by that name. */
export function alternativesOf(annotation: Expression, scope: Scope, seen = new Set<Expression>()): string[] {
  if (seen.has(annotation)) return [];
  seen.add(annotation);
  const type = coreOf(annotation, scope);
  if (type.kind === "none") return ["None"];
  const name = typeName(type, scope);
  const members = unionMembers(type, scope)?.flatMap((member) => alternativesOf(member, scope, seen));
  if (members) return name === "typing.Optional" ? [...members, "None"] : members;
  if (name === "typing.Literal" && type.kind === "subscript" && type.items.some(({ kind }) => kind === "none")) {
    return [name, "None"];
  }
  const alias = aliasTarget(type, scope);
  return alias ? alternativesOf(alias.type, alias.scope, seen) : [name];
}

/** Everything after the first argument of each `Annotated[...]` in the annotation. */
export function metadataOf(annotation: Expression, scope: Scope): Expression[] {
  return typePositions(annotation, scope).flatMap(({ node }) =>
    node.kind === "subscript" && typeName(node, scope) === "typing.Annotated" ? node.items.slice(1) : [],
  );
}

/** Every name in the annotation, those in metadata and `Literal` values too. Text in their strings is no name. */
export function mentionsOf(annotation: Expression, scope: Scope): Reference[] {
  const types = typePositions(annotation, scope).map(({ node }) => node);
  const typeSet = new Set(types);
  const rest = types.flatMap((type) =>
    type.kind === "subscript" ? [type.base, ...type.items.filter((item) => !typeSet.has(item))] : [],
  );
  return [...types, ...rest.flatMap(outsideStrings)].flatMap((part) => resolve(part, scope) ?? []);
}

function outsideStrings(expression: Expression): Expression[] {
  const parts = partsOf(expression);
  const quoted = new Set(parts.flatMap((part) => (part.kind === "string" ? partsOf(part) : [])));
  return parts.filter((part) => !quoted.has(part));
}
