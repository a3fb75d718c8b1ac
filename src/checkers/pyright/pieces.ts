import { codeChildren, type Node } from "../../python/parser.ts";
import { asMember, isLocal, mentionsIn, nameIn } from "./mentions.ts";

/** Lines from 1, both ends included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

interface Scope {
  /** The innermost class. */
  readonly owner: Node | undefined;
  /** All names that its body may bind. */
  readonly members: ReadonlySet<string>;
}

/** What a module or class holds, with no block left to open: a whole function, a simple statement, or part of a header. */
export interface Piece extends Scope {
  /** A function has its decorators. */
  readonly node: Node;
  /** Set for a function. */
  readonly definition: Node | undefined;
  /** Whether it belongs to the header of a class. */
  readonly isClassHeader: boolean;
}

export function piecesOf(node: Node, scope: Scope = { owner: undefined, members: new Set() }): Piece[] {
  const definition = node.childForFieldName("definition") ?? node;
  if (definition.type === "function_definition") return [{ node, definition, isClassHeader: false, ...scope }];
  if (definition.type === "class_definition") {
    const header = [...decoratorsOf(node), ...codeChildren(definition).filter(({ type }) => type !== "block")];
    const body = codeChildren(definition.childForFieldName("body"));
    const inner = { owner: definition, members: new Set(mentionsIn(body.map(bindingPart))) };
    return [
      ...header.map((part) => ({ node: part, definition: undefined, isClassHeader: true, ...scope })),
      ...body.flatMap((child) => piecesOf(child, inner)),
    ];
  }
  if (node.type === "module" || node.descendantsOfType("block").length > 0) {
    return codeChildren(node).flatMap((child) => piecesOf(child, scope));
  }
  return [{ node, definition: undefined, isClassHeader: false, ...scope }];
}

/** A part of the statement that has every name that it binds. */
function bindingPart(statement: Node): Node {
  const inner = statement.childForFieldName("definition") ?? statement;
  if (/^(function|class)_definition$/.test(inner.type)) return inner.childForFieldName("name") ?? inner;
  const [only, another] = statement.descendantsOfType(["assignment", "named_expression"]);
  return (statement.type === "expression_statement" && !another && only?.childForFieldName("left")) || statement;
}

/** All that it spells. A method overrides the member of its name. */
export function mentionsOf(piece: Piece): string[] {
  const { node, definition } = piece;
  if (!definition) return scoped(piece, mentionsIn([node]));
  const name = scoped(piece, mentionsIn([definition.childForFieldName("name")]));
  return [...name, ...signatureOf(piece, definition), ...mentionsIn([node])];
}

/** The mentions that decide a function's type, if it declares what it returns. */
export function signatureOf(piece: Piece, definition: Node): string[] {
  const parts = [
    ...decoratorsOf(piece.node),
    definition.childForFieldName("type_parameters"),
    ...codeChildren(definition.childForFieldName("parameters")).flatMap((parameter) =>
      ["type", "value"].map((field) => parameter.childForFieldName(field)),
    ),
    definition.childForFieldName("return_type"),
  ];
  return scoped(piece, mentionsIn(parts));
}

/** In a class's own scope, a bare name can be one of its members. */
export function scoped({ members }: Piece, mentions: string[]): string[] {
  return [
    ...mentions,
    ...mentions
      .filter(isLocal)
      .map(nameIn)
      .filter((name) => members.has(name))
      .map(asMember),
  ];
}

/** Without `Generic` and keywords, which bring no members. */
export function basesOf(definition: Node): Node[] {
  return codeChildren(definition.childForFieldName("superclasses")).filter(
    (base) => base.type !== "keyword_argument" && !/^(\w+\.)?Generic\[/.test(base.text),
  );
}

export function linesOf(first: Node, last: Node = first): LineRange {
  return { first: first.startPosition.row + 1, last: last.endPosition.row + 1 };
}

export function contains(outer: LineRange, inner: LineRange): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

export function overlap(one: LineRange, other: LineRange): boolean {
  return one.first <= other.last && one.last >= other.first;
}

function decoratorsOf(whole: Node): Node[] {
  return codeChildren(whole).filter(({ type }) => type === "decorator");
}
