import { memo } from "../memo.ts";
import type { Mutation } from "../operators/mutation.ts";
import type { Target } from "../operators/operator.ts";
import { headOf } from "../python/expression.ts";
import { classAround, type FunctionDefinition, type Module, type Site } from "../python/model.ts";
import { typeName } from "../python/names.ts";
import { alternativesOf, coreOf, unionMembers } from "../python/type-tree.ts";
import type { Rule } from "./plugin.ts";

// The rules that no setting turns off: what the user marked, and mutants that cannot be killed or mean nothing.

const dunders = (names: string) => new Set(names.split(/\s+/).map((name) => `__${name}__`));

/** Python calls these itself, and fixes what they take and give. */
const DICTATED_SIGNATURES = dunders(`aexit aiter await bool bytes complex del dir eq exit float format hash index
  instancecheck int iter len length_hint ne reduce reduce_ex repr reversed set_name sizeof str subclasscheck subclasshook`);
const DICTATED_PARAMETERS = dunders("deepcopy get");
const DICTATED_RETURNS = dunders("contains");
const DICTATED_VARIABLES = dunders("all match_args slots");

/** Any use of the value kills a widening to one of these, whatever the class is. */
const EMPTY_BASES = new Set(["builtins.object", "abc.ABC", "typing.Generic", "typing.Protocol"]);
const TOP_TYPES = new Set(["typing.Any", "builtins.object"]);
const CONTEXT_MANAGERS = ["contextlib.contextmanager", "contextlib.asynccontextmanager"];

export function alwaysSkipped(skipComments: readonly string[]): (site: Site) => Rule | undefined {
  const markersByLine = memo((module: Module) => markedLines(module, skipComments));
  return (site) => {
    const { module } = site.scope;
    const markers = markersByLine(module);
    const marker = module.lines
      .numbersOf(site.annotation)
      .map((line) => markers.get(line))
      .find(Boolean);
    if (marker) return `skip-comments: ${marker}`;
    if (typeName(coreOf(site.annotation, site.scope), site.scope) === "typing.Any")
      return "Any: every mutant of it passes";
    if (site.signatureOf && hasDecorator(site.signatureOf, "typing.override"))
      return "@override: the parent's signature counts";
    return isDictated(site)
      ? `dictated signature: Python fixes the types of ${site.signatureOf?.name ?? site.name}`
      : undefined;
  };
}

export function alwaysDropped(site: Site, mutation: Mutation): Rule | undefined {
  const { position, brings } = mutation;
  if (brings && EMPTY_BASES.has(brings.canonical))
    return `empty base: widening to ${brings.canonical.split(".").at(-1)} says nothing`;
  if (leavesTopType(mutation)) return "Any or object in a union: it already admits every value";
  const isWholeReturn = site.role === "return" && position.within.length === 0;
  if (isWholeReturn && site.signatureOf && hasDecorator(site.signatureOf, ...CONTEXT_MANAGERS)) {
    return "@contextmanager: the decorator fixes the iterator return";
  }
  return undefined;
}

export function hasDecorator({ decorators, scope }: FunctionDefinition, ...names: readonly string[]): boolean {
  return decorators.some((decorator) => names.includes(typeName(headOf(decorator), scope)));
}

/** Checkers take `type:ignore` too, so spaces do not count. */
export function markedLines({ comments, text, lines }: Module, markers: readonly string[]): Map<number, string> {
  const squeezed = (words: string) => words.replace(/\s/g, "");
  const marked = comments.flatMap(({ start, end }): [number, string][] => {
    const comment = squeezed(text.slice(start, end));
    const marker = markers.find((candidate) => comment.includes(squeezed(candidate)));
    return marker ? [[lines.numberAt(start), marker]] : [];
  });
  return new Map(marked);
}

function isDictated({ role, name, signatureOf }: Site): boolean {
  if (!signatureOf) return DICTATED_VARIABLES.has(name);
  const byRole = role === "return" ? DICTATED_RETURNS : DICTATED_PARAMETERS;
  return (
    classAround(signatureOf) !== undefined &&
    (DICTATED_SIGNATURES.has(signatureOf.name) || byRole.has(signatureOf.name))
  );
}

function leavesTopType({ madeBy, position, removed }: Mutation): boolean {
  return madeBy.changesUnion === true && topMembersOf(position).some((member) => member !== removed);
}

const topMembersOf = memo(({ node, site: { scope } }: Target) =>
  (unionMembers(node, scope) ?? [node]).filter((member) =>
    alternativesOf(member, scope).some((name) => TOP_TYPES.has(name)),
  ),
);
