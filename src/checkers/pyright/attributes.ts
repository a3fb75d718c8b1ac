import type { Node } from "../../python/parser.ts";
import type { Carrier } from "./carrier.ts";
import { asMember, mentionsIn, nameIn } from "./mentions.ts";
import { type LineRange, linesOf, type Piece, signatureOf } from "./pieces.ts";
import { attributesBoundIn, nameOf } from "./self-contained.ts";

// What the attributes that a method assigns take their types from.

/** The members that these pieces of a class annotate, and whether that settles the type. */
export function annotatedMembers(pieces: readonly Piece[]): Map<string, boolean> {
  const annotated = new Map<string, boolean>();
  for (const { node, definition } of pieces) {
    const variable = node.type === "expression_statement" ? node.firstChild?.childForFieldName("left") : undefined;
    const targets = definition ? attributesBoundIn(definition) : variable?.type === "identifier" ? [variable] : [];
    for (const target of targets.filter(({ parent }) => parent?.childForFieldName("type"))) {
      const member = memberOf(target);
      annotated.set(member, annotated.get(member) !== false && annotationOf(target, definition) !== undefined);
    }
  }
  return annotated;
}

export function attributeCarriers(piece: Piece, method: Node): Carrier[] {
  const attributes = attributesBoundIn(method);
  if (attributes.length === 0) return [];
  const declarations = attributes.map((attribute) => ({
    from: mentionsIn([attribute.parent?.childForFieldName("type") ?? null]),
    to: [memberOf(attribute)],
    lines: linesOf(attribute.parent ?? attribute),
  }));

  // Each depends on its own value, and on the code around it, which can bind or narrow the names in that.
  const targets = attributes.filter(({ parent }) => parent?.type === "assignment");
  const plain = targets.filter(({ parent }) => isPlainAssignment(parent));
  const values = plain.map((one) => ({ from: mentionsIn([assignedValue(one)]), to: [memberOf(one)] }));
  const rest = mentionsIn([method.childForFieldName("body")], [...targets, ...plain.map(assignedValue)]);
  const isConstant = (one: Node) => plain.includes(one) && !assignedValue(one)?.descendantsOfType("identifier")[0];
  const around = {
    // A parameter can take its type from the overridden method.
    from: [asMember(nameOf(method)), ...signatureOf(piece, method), ...rest],
    to: attributes.filter((one) => !isConstant(one)).map(memberOf),
    lines: linesOf(piece.node),
    except: attributes.flatMap((attribute) => declarationLines(attribute, method) ?? []),
  };
  const assignments = [...values, around].map((one) => ({ ...one, from: withValues(one.from, values) }));
  return [...declarations, ...assignments.map((carrier) => ({ ...carrier, isAssignment: true }))];
}

/** Within a method, even a declared attribute has the type of what was assigned to it. */
function withValues(mentions: readonly string[], values: readonly Carrier[]): string[] {
  const all = new Set(mentions);
  for (const read of all)
    for (const one of values.flatMap(({ from, to }) => (to[0] === read ? from : []))) all.add(one);
  return [...all];
}

/** Unset where it does not settle the type: a bare `Final`, or a name that the method itself binds. */
function annotationOf(target: Node, method: Node | undefined): Node | undefined {
  const annotation = target.parent?.childForFieldName("type");
  if (!annotation || /\b(Final|ClassVar|TypeAlias)\b(?!\s*\[)/.test(annotation.text)) return undefined;
  const locals = method
    ?.descendantsOfType(["assignment", "type_alias_statement", "aliased_import", "class_definition"])
    .map((one) => one.childForFieldName("left") ?? one.childForFieldName("alias") ?? one.childForFieldName("name"));
  const names = mentionsIn([annotation]).map(nameIn);
  return locals?.some((local) => local && names.includes(local.text)) ? undefined : annotation;
}

function declarationLines(attribute: Node, method: Node): LineRange | undefined {
  const statement = attribute.parent?.parent;
  if (!statement || !annotationOf(attribute, method)) return undefined;
  const isAlone = [statement.previousSibling, statement.nextSibling].every((sibling) => sibling?.type !== ";");
  return isAlone ? linesOf(statement) : undefined;
}

/** It binds one name and nothing else. */
function isPlainAssignment(node: Node | null): boolean {
  if (node?.type !== "assignment" || node.parent?.type !== "expression_statement") return false;
  return node.descendantsOfType(["assignment", "named_expression"]).length === 1;
}

function assignedValue({ parent }: Node): Node | null {
  return parent?.childForFieldName("right") ?? null;
}

function memberOf(target: Node): string {
  return asMember((target.childForFieldName("attribute") ?? target).text.normalize("NFKC"));
}
