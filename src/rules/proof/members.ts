import type { Mutation } from "../../operators/mutation.ts";
import { annotationWith } from "../../planning/mutations.ts";
import { applyEdits } from "../../python/edits.ts";
import { childrenOf, contains, type Expression, headOf, unquoted } from "../../python/expression.ts";
import { type Scope, textOf } from "../../python/model.ts";
import { typeName } from "../../python/names.ts";
import { sourceOf } from "../../python/syntax.ts";
import { alternativesOf, coreOf, expandedMembers, isNone, unionMembers } from "../../python/type-tree.ts";
import type { Arrival } from "./arrivals.ts";
import type { Misfit } from "./rejections.ts";

// The member that a mutation drops from a union or a `Literal`.

/** As the annotation writes it, on one line. */
export function memberOf({ removed, position, operator }: Mutation): string {
  if (!removed) return "None";
  return textOf(operator === "RemoveLiteralMember" ? removed : unquoted(removed), position.site.scope).replace(
    /\s+/g,
    " ",
  );
}

/** It has no arguments, so an `Any` inside another type cannot stand for it. */
export function isPlainMember({ operator, removed, position }: Mutation): boolean {
  if (operator !== "RemoveUnionMember" || !removed) return true;
  return alternativesOf(removed, position.site.scope).every((name) =>
    /^builtins\.(str|bytes|int|float|bool)$/.test(name),
  );
}

/** Whether this value's type, or its text, names the member. */
export function mayBring({ members, way }: Arrival, { operator, removed, position }: Mutation): boolean {
  const { scope } = position.site;
  const dropped = !removed
    ? ["None"]
    : operator === "RemoveLiteralMember"
      ? [keyOf(textOf(removed, scope))]
      : keysOf(removed, scope);
  return [...keysShown(members), ...(way.value ? [keyOf(sourceOf(way.value))] : [])].some((key) =>
    dropped.includes(key),
  );
}

/** Whether the annotation names this value's very type, so that no error can be about a wider one. */
export function isNamed({ members }: Arrival, { position: { node, site } }: Mutation): boolean {
  const named = keysOf(node, site.scope);
  return keysShown(members).every((key) => named.includes(key));
}

function keysShown(members: Arrival["members"]): string[] {
  return members.flatMap(({ name, items }) => (name === "Literal" ? items.map(({ text }) => keyOf(text)) : name));
}

function keysOf(member: Expression, around: Scope): string[] {
  return expandedMembers({ type: member, scope: around }).flatMap(({ type, scope }) => {
    const name = typeName(type, scope);
    if (name === "typing.Literal" && type.kind === "subscript")
      return type.items.map((item) => keyOf(textOf(item, scope)));
    return [name, textOf(headOf(type), scope)].map((written) => written.split(".").at(-1) as string);
  });
}

/** The same for `'r'` and `"r"`, and for `Color.RED` and `paint.Color.RED`. */
function keyOf(value: string): string {
  return /^[\w.]+$/.test(value) ? value.split(".").slice(-2).join(".") : value.replaceAll("'", '"');
}

/** What the checker must reject if this member is apart from the others: it neither covers one, nor is covered. */
export function misfitsOf(mutation: Mutation): Misfit[] {
  const { operator, position, removed } = mutation;
  const { annotation, scope } = position.site;
  const { module } = scope;
  const core = coreOf(annotation, scope);
  const mutated = annotationWith(position.site, mutation);
  const narrowed = mutated.slice(core.start - annotation.start, mutated.length - (annotation.end - core.end));
  // Checkers let an `int` pass for a `float`, but it is none.
  const mayCover =
    operator === "RemoveUnionMember" && !(removed && /^builtins\.(float|complex)$/.test(typeName(removed, scope)));
  const others = mayCover ? (unionMembers(position.node, scope) ?? []) : [];
  return [
    { module, given: textOf(core, scope), wanted: narrowed },
    ...others.flatMap((other) =>
      removed && other !== removed && !isNone(other)
        ? [{ module, given: textOf(other, scope), wanted: textOf(removed, scope) }]
        : [],
    ),
  ];
}

/** The annotation without all these members. Unset where that would leave nothing of a union, lose a comment or not evaluate. */
export function annotationWithout(mutations: readonly Mutation[]): string | undefined {
  const site = mutations[0]?.position.site;
  if (!site || textOf(site.annotation, site.scope).includes("#")) return undefined;
  const { scope } = site;
  let isEmptied = false;
  const rewrite = (node: Expression): string => {
    const here = mutations.filter(({ position }) => position.node === node);
    if (here.length === 0 || (node.kind !== "pipe" && node.kind !== "subscript")) {
      const changed = childrenOf(node).filter((child) =>
        mutations.some(({ position }) => contains(child, position.node)),
      );
      const edits = changed.map((child) => ({
        start: child.start - node.start,
        end: child.end - node.start,
        text: rewrite(child),
      }));
      return applyEdits(textOf(node, scope), edits);
    }
    const kept = node.items.filter((item) => !here.some(({ removed }) => removed === item)).map(rewrite);
    isEmptied ||= kept.length === 0;
    const isBare = node.kind === "pipe" || (kept.length === 1 && unionMembers(node, scope));
    return isBare ? kept.join(" | ") : `${textOf(headOf(node), scope)}[${kept.join(", ")}]`;
  };
  const text = rewrite(site.annotation);
  // A quoted name beside `|` is a string at run time, which has no such operator.
  return isEmptied || /["']\s*\||\|\s*["']/.test(text) ? undefined : text;
}
