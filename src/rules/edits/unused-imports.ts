import { groupBy } from "../../groups.ts";
import { memo } from "../../memo.ts";
import { applyEdits, type Edit } from "../../python/edits.ts";
import { contains } from "../../python/expression.ts";
import type { Module } from "../../python/model.ts";
import { type Node, withTree } from "../../python/parser.ts";
import { IMPORT_STATEMENTS } from "../../python/read-imports.ts";
import { isTypingModule } from "../../python/standard-names.ts";
import { once } from "../../system/promises.ts";
import { canEditList } from "./import-edits.ts";
import { type ImportItem, type ImportStatement, importStatementsOf, linesOf } from "./import-statements.ts";

const WORDS = /(?<![.\p{ID_Continue}])\p{ID_Continue}+/gu;

/** The imports whose last use these edits take away, and that are there for no other reason that we can see. */
export function importsLeftUnused(module: Module, edits: readonly Edit[]): ImportItem[] {
  const after = once(() => namesUsedIn(applyEdits(module.text, edits), module));
  // That parses the whole file, and most edits take no imported name away.
  const mayGo = new Set(edits.flatMap((edit) => wordsLostBy(edit, module)));
  return removableImports(
    module,
    (name) => mayGo.has(name) && namesUsedBy(module).has(name) && !after().has(name),
  ).filter(({ binding }) => !isReadFromOutside(binding.name, binding.source, module));
}

/** Those that the old text has more often than the new. */
function wordsLostBy({ start, end, text }: Edit, module: Module): string[] {
  const counted = (text: string) => groupBy(text.match(WORDS) ?? [], (word) => word);
  const kept = counted(text);
  const before = [...counted(module.text.slice(start, end))];
  return before.flatMap(([word, { length }]) => (length > (kept.get(word)?.length ?? 0) ? word : []));
}

/** The file's imports of these names that can go without leaving a block empty or a comment astray. */
export function removableImports(module: Module, isWanted: (name: string) => boolean): ImportItem[] {
  const isPlain = (item: ImportItem, statement: ImportStatement) => {
    const lines = statement.items.length === 1 ? statement.lines : linesOf(item, module);
    const isReExport = /^(\S+)\s+as\s+\1$/.test(module.text.slice(item.start, item.end));
    return !isReExport && !module.comments.some((comment) => contains(lines, comment));
  };
  return importStatementsOf(module)
    .filter((statement) => statement.isTopLevel || statement.guard)
    .flatMap((statement) =>
      statement.items.filter(
        (item) => isWanted(item.binding.name) && canEditList(statement, module) && isPlain(item, statement),
      ),
    );
}

/** Outside its import statements. */
export const namesUsedBy = memo((module: Module) => namesUsedIn(module.text, module));

function namesUsedIn(text: string, { index }: Module): Set<string> {
  return withTree(index.parser, text.replace(/\r(?!\n)/g, "\n"), (root) => {
    const imports = root.descendantsOfType(IMPORT_STATEMENTS).flatMap((node) => node.descendantsOfType("identifier"));
    const imported = new Set(imports.map(({ startIndex }) => startIndex));
    const names = root
      .descendantsOfType("identifier")
      .filter(({ startIndex }) => !imported.has(startIndex) && !/[^.]\.$/.test(text.slice(startIndex - 2, startIndex)));
    const texts = root.descendantsOfType(["string_content", "comment"]).filter(mayNameTypes);
    return new Set([...names, ...texts].flatMap((node) => node.text.match(WORDS) ?? []));
  });
}

/** A quoted type, an entry of `__all__`, a type comment or a doctest, as opposed to prose. */
function mayNameTypes({ type, text }: Node): boolean {
  if (type === "comment") return /^#\s*type:/.test(text);
  return text.includes(">>>") || !/\w\s+\w/.test(text.replace(/(["']).*?\1/g, ""));
}

function isReadFromOutside(name: string, source: string, module: Module): boolean {
  if (/(^|\/)__init__\.pyi?$/.test(module.file) && !isTypingModule(source)) return true;
  const own = module.name.split(".").at(-1) as string;
  const names = module.index.layout.moduleNames(module.file);
  const isPackage = /(^|\/)__init__\.pyi?$/.test(module.file);
  return module.index
    .modulesMentioning(name, isPackage ? undefined : [own])
    .filter(({ file }) => file !== module.file)
    .some(({ imports, text }) => {
      const aliases = imports.filter(({ target }) => names.includes(target)).map((one) => one.name);
      const byName = imports.some(({ target }) => names.some((one) => target === `${one}.${name}`));
      return byName || aliases.includes("*") || [own, ...aliases].some((alias) => text.includes(`${alias}.${name}`));
    });
}
