import type { Lines } from "./lines.ts";
import { codeChildren, type Node, syntaxErrorAt } from "./parser.ts";

/** The grammar lets Python 2 statements and wrong indentation pass. Python does not. */
export function refuseLenientSyntax(root: Node, text: string, lines: Lines): void {
  for (const node of [root, ...root.descendantsOfType(["block", "print_statement", "exec_statement"])]) {
    const fault = node.type.endsWith("_statement") ? python2Statement(node) : misindented(node, text, lines);
    if (fault) throw syntaxErrorAt(lines.numberAt(fault.startIndex));
  }
}

/** `print >>file, text` is also a valid expression. */
function python2Statement(node: Node): Node | undefined {
  return node.firstNamedChild?.type === "chevron" ? undefined : node;
}

function misindented(block: Node, text: string, lines: Lines): Node | undefined {
  const statements = codeChildren(block);
  if (statements.length === 0) return block.type === "block" ? block : undefined;
  let expected = block.type === "module" ? "" : undefined;
  return statements.find(({ startIndex }) => {
    const line = lines.numberAt(startIndex);
    const before = text.slice(lines.startOf(line), startIndex);
    if (/\S/.test(before) || /\\\r?\n$/.test(lines.textOf(line - 1 || line))) return false;
    // A form feed resets the column.
    const indent = before.replace(/^.*[\f\uFEFF]/, "");
    expected ??= indent;
    return indent.length !== expected.length;
  });
}
