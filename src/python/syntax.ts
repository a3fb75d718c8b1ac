import type { TreeCursor } from "web-tree-sitter";
import { groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import type { Span } from "./expression.ts";
import type { ClassDefinition, FunctionDefinition, Module, Scope } from "./model.ts";
import { withParsedFile } from "./parser.ts";

/** A node of a module's whole tree, in the grammar's terms. Unlike the parser's, it may be kept. */
export interface Syntax extends Span {
  readonly module: Module;
  readonly type: string;
  /** What it is to its parent, such as `left` or `body`. */
  readonly field: string | undefined;
  readonly parent: Syntax | undefined;
  /** Without punctuation, keywords and comments. */
  readonly children: Syntax[];
}

/** In source order, each before its children. Few modules need this, so it is read on demand, by parsing again. */
export const nodesOf = memo((module: Module): Syntax[] =>
  withParsedFile(module.index.parser, module.text, ({ root }) => {
    const cursor = root.walk();
    try {
      return copyNodes(cursor, module);
    } finally {
      cursor.delete();
    }
  }),
);

function copyNodes(cursor: TreeCursor, module: Module): Syntax[] {
  const nodes: Syntax[] = [];
  let parent: Syntax | undefined;
  for (;;) {
    if (cursor.nodeIsNamed && !/^(comment|line_continuation)$/.test(cursor.nodeType)) {
      const { nodeType: type, currentFieldName, startIndex: start, endIndex: end } = cursor;
      const node: Syntax = { module, type, field: currentFieldName ?? undefined, start, end, parent, children: [] };
      nodes.push(node);
      parent?.children.push(node);
      if (cursor.gotoFirstChild()) {
        parent = node;
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) return nodes;
      parent = parent?.parent;
    }
  }
}

const identifiersOf = memo((module: Module) =>
  groupBy(
    nodesOf(module).filter(({ type }) => type === "identifier"),
    sourceOf,
  ),
);

export function identifiersIn(module: Module, name: string): readonly Syntax[] {
  return identifiersOf(module).get(name) ?? [];
}

export type Excerpt = Pick<Syntax, "module" | "start" | "end">;

export function sourceOf({ module, start, end }: Excerpt): string {
  return module.text.slice(start, end);
}

export function childOf(node: Syntax | undefined, field: string): Syntax | undefined {
  return node?.children.find((child) => child.field === field);
}

/** The node, then those around it. */
export function ancestryOf(node: Syntax): Syntax[] {
  const ancestry = [];
  for (let around: Syntax | undefined = node; around; around = around.parent) ancestry.push(around);
  return ancestry;
}

const DEFINITION = /^(function|class)_definition$/;

const definitionNodes = memo(
  (module: Module) =>
    new Map(nodesOf(module).flatMap((node) => (DEFINITION.test(node.type) ? [[node.start, node]] : []))),
);

export function nodeOf({ scope, statement }: ClassDefinition | FunctionDefinition): Syntax {
  return definitionNodes(scope.module).get(statement.start) as Syntax;
}

/** What runs as a part of this node: nothing in the functions and classes that it defines. */
export function ownNodesOf(node: Syntax): Syntax[] {
  const own = [];
  const waiting = [node];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    own.push(next);
    if (!DEFINITION.test(next.type)) for (const child of next.children.toReversed()) waiting.push(child);
  }
  return own;
}

/** Where the names at this node are looked up. */
export function scopeOf(node: Syntax): Scope {
  const holder = ancestryOf(node).find(({ field, parent }) => field === "body" && DEFINITION.test(parent?.type ?? ""));
  if (!holder?.parent) return node.module.scope;
  const { parent } = holder;
  const around = scopeOf(parent);
  const named = around.bindings.get(sourceOf(childOf(parent, "name") as Syntax));
  const owner = named?.find(({ statement }) => statement.start === parent.start);
  return owner?.kind === "class" || owner?.kind === "function" ? owner.body : around;
}

/** The parts of `a.b.c`; unset for any other expression. */
export function dottedParts(node: Syntax): string[] | undefined {
  if (node.type === "identifier") return [sourceOf(node)];
  const [object, member] = node.type === "attribute" ? node.children : [];
  const parts = object && dottedParts(object);
  return parts && member && [...parts, sourceOf(member)];
}

/** The call that this node is the callee of. */
export function callOf(node: Syntax): Syntax | undefined {
  return node.field === "function" ? node.parent : undefined;
}

export function argumentNodesOf(call: Syntax): readonly Syntax[] {
  const list = childOf(call, "arguments");
  return list?.type === "generator_expression" ? [list] : (list?.children ?? []);
}

/** The last name of what is called with this node as a positional argument; else empty. */
export function takerOf({ parent }: Syntax): string {
  const callee = parent?.type === "argument_list" ? childOf(parent.parent, "function") : undefined;
  return callee ? sourceOf(childOf(callee, "attribute") ?? callee) : "";
}
