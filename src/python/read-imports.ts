import type { Import } from "./model.ts";
import { codeChildren, type Node } from "./parser.ts";

export const IMPORT_STATEMENTS = ["import_statement", "import_from_statement", "future_import_statement"];

export type ImportedName = Pick<Import, "name" | "target" | "source" | "relative">;

/** The names that one statement imports, `*` among them. `packageAt(1)` is the dotted name of `.`, and so on. */
export function readImports(statement: Node, packageAt: (dots: number) => string): ImportedName[] {
  const names = statement.childrenForFieldName("name").map(nameAndAlias);
  if (statement.type === "import_statement") {
    return names.map(({ name, alias }) => {
      const [top = name] = name.split(".");
      return { name: alias ?? top, target: alias ? name : top, source: name, relative: false };
    });
  }
  const from = statement.childForFieldName("module_name");
  const [, dots = "", rest = ""] = /^(\.*)(.*)$/.exec(from ? dotted(from) : "__future__") ?? [];
  const relative = dots !== "";
  const source = relative ? qualified(packageAt(dots.length), rest) : rest;
  if (names.length === 0) return [{ name: "*", target: source, source, relative }];
  return names.map(({ name, alias }) => ({ name: alias ?? name, target: qualified(source, name), source, relative }));
}

export function qualified(...parts: readonly string[]): string {
  return parts.filter((part) => part !== "").join(".");
}

function nameAndAlias(node: Node): { name: string; alias?: string | undefined } {
  const [name = node, alias] = node.type === "aliased_import" ? codeChildren(node) : [];
  return { name: dotted(name), alias: alias?.text };
}

function dotted(node: Node): string {
  return node.text.replace(/[\s\\]/g, "");
}
