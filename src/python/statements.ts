import type { Span } from "./expression.ts";
import type { FunctionDefinition } from "./model.ts";
import { codeChildren, type Node, spanOf } from "./parser.ts";
import { IMPORT_STATEMENTS } from "./read-imports.ts";

// Small facts about statements that need no scope.

/** The last of a module's opening imports, else its docstring. */
export function headerOf(statements: readonly Node[]): Span | undefined {
  const isHeader = (node: Node, index: number) =>
    IMPORT_STATEMENTS.includes(node.type) || (index === 0 && isDocstring(node));
  const firstOther = statements.findIndex((node, index) => !isHeader(node, index));
  const last = statements[(firstOther < 0 ? statements.length : firstOther) - 1];
  return last && spanOf(last);
}

function isDocstring(node: Node): boolean {
  return node.type === "expression_statement" && /string$/.test(node.firstNamedChild?.type ?? "");
}

/** With their stars, without their bounds. */
export function typeParametersOf(node: Node): string[] {
  return codeChildren(node.childForFieldName("type_parameters")).map(({ text }) => text.replace(/\s*:.*/s, ""));
}

export function placeholderOf(body: Node | null): FunctionDefinition["placeholder"] {
  const [first, second] = codeChildren(body).filter((statement) => !isDocstring(statement));
  if (second) return undefined;
  if (!first || first.type === "pass_statement" || first.firstNamedChild?.type === "ellipsis") return "empty";
  return first.type === "raise_statement" && /^raise NotImplementedError\b/.test(first.text) ? "raises" : undefined;
}
