import { memo } from "../../memo.ts";
import type { Span } from "../../python/expression.ts";
import type { Import, Module } from "../../python/model.ts";
import { codeChildren, type Node, spanOf, withParsedFile } from "../../python/parser.ts";
import { IMPORT_STATEMENTS } from "../../python/read-imports.ts";

/** An import statement that has its lines to itself, so that it can be edited. */
export interface ImportStatement extends Span {
  /** As written after `from`, dots included. Unset for `import a`. */
  readonly from: string | undefined;
  /** Absolute; for `import a, b`, the first. */
  readonly source: string;
  readonly items: readonly ImportItem[];
  /** Whole lines, with the last one's ending. */
  readonly lines: Span;
  /** At the top level of the file, and under no condition. */
  readonly isTopLevel: boolean;
  /** The top-level `if TYPE_CHECKING:` without an `else` that holds it. */
  readonly guard: Guard | undefined;
}

export interface ImportItem extends Span {
  readonly binding: Import;
}

export interface Guard {
  readonly lines: Span;
  readonly statements: number;
}

/** In source order. Star imports are left out. */
export const importStatementsOf = memo((module: Module): ImportStatement[] =>
  withParsedFile(module.index.parser, module.text, ({ root }) =>
    root.descendantsOfType(IMPORT_STATEMENTS).flatMap((node) => statementOf(node, module) ?? []),
  ),
);

function statementOf(node: Node, module: Module): ImportStatement | undefined {
  const span = spanOf(node);
  const lines = linesOf(span, module);
  const beside = module.text.slice(lines.start, span.start) + module.text.slice(span.end, lines.end);
  const bindings = module.imports.filter(({ statement }) => statement.start === span.start);
  const items = node.childrenForFieldName("name").flatMap((item, index) => {
    const binding = bindings[index];
    return binding ? { ...spanOf(item), binding } : [];
  });
  if (items[0] === undefined || !/^\s*(#.*\s*)?$/.test(beside)) return undefined;
  const { source, typingOnly } = items[0].binding;
  const from = node.type === "import_statement" ? undefined : (node.childForFieldName("module_name")?.text ?? source);
  const guard = typingOnly ? guardOf(node, module) : undefined;
  return { ...span, from, source, items, lines, isTopLevel: node.parent?.type === "module", guard };
}

function guardOf({ parent: block }: Node, module: Module): Guard | undefined {
  const branch = block?.parent;
  if (branch?.type !== "if_statement" || branch.parent?.type !== "module") return undefined;
  if (branch.childForFieldName("alternative")) return undefined;
  const statements = codeChildren(block);
  const end = statements.at(-1)?.endIndex ?? branch.endIndex;
  return { lines: linesOf({ start: branch.startIndex, end }, module), statements: statements.length };
}

/** The whole lines that a span touches, but for a BOM. */
export function linesOf({ start, end }: Span, { text, lines }: Module): Span {
  return {
    start: Math.max(lines.startOf(lines.numberAt(start)), text.startsWith("\uFEFF") ? 1 : 0),
    end: lines.startOf(lines.numberAt(end) + 1),
  };
}
