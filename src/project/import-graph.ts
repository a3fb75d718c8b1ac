import { posix } from "node:path";
import { groupBy } from "../groups.ts";
import { memoByText } from "../memo.ts";
import { foldersAbove } from "../python/layout.ts";
import { type Parser, withTree } from "../python/parser.ts";
import { IMPORT_STATEMENTS, qualified, readImports } from "../python/read-imports.ts";
import { once } from "../system/promises.ts";

/** Paths are from the project root, with `/`. */
export interface ImportGraph {
  /** These files and all of the project's that they import, directly or not, sorted. */
  closureOf(files: readonly string[]): string[];
  /** The files that can meet one of these in a check: all that is imported by a file which imports one, directly or not. */
  relatedTo(files: readonly string[]): string[];
}

/**
 * It errs on the side of too many files, since it decides when a verdict may be reused: `import a.b` leads to every
 * `a/b.py` that some search path could make importable, stub and source alike, and to each package on the way.
 */
export function importGraphOf(
  listFiles: () => string[],
  textOf: (file: string) => string | undefined,
  parser: Parser,
): ImportGraph {
  const filesByName = once(() => indexByName(listFiles()));
  const importsOf = memoByText((file) =>
    importedNames(file, textOf(file) ?? "", parser).flatMap((name) => filesByName().get(name) ?? []),
  );
  const importsByTarget = once(() =>
    groupBy(
      listFiles().flatMap((from) => importsOf(from).map((to) => ({ from, to }))),
      ({ to }) => to,
    ),
  );
  const importersOf = (file: string) =>
    importsByTarget()
      .get(file)
      ?.map(({ from }) => from) ?? [];
  return {
    closureOf: (files) => reachedFrom(files, importsOf),
    relatedTo: (files) => reachedFrom(reachedFrom(files, importersOf), importsOf),
  };
}

function reachedFrom(files: readonly string[], stepsFrom: (file: string) => readonly string[]): string[] {
  const reached = new Set(files);
  for (const file of reached) for (const next of stepsFrom(file)) reached.add(next);
  return [...reached].sort();
}

/** Each file under its name from every folder above it that is no package. */
function indexByName(files: readonly string[]): Map<string, string[]> {
  const packages = new Set(files.filter((file) => /(^|\/)__init__\.pyi?$/.test(file)).map(posix.dirname));
  const index = new Map<string, string[]>();
  for (const file of files) {
    for (const folder of foldersAbove(file).filter((above) => above === "." || !packages.has(above))) {
      const name = posix
        .relative(folder, file)
        .replace(/((^|\/)__init__)?\.pyi?$/, "")
        .replace(/^([^/]+)-stubs\b/, "$1")
        .replaceAll("/", ".");
      if (!index.has(name)) index.set(name, []);
      index.get(name)?.push(file);
    }
  }
  return index;
}

function importedNames(file: string, text: string, parser: Parser): string[] {
  const packageAt = (dots: number) => (foldersAbove(file)[dots - 1] ?? ".").replace(/^\.$/, "").replaceAll("/", ".");
  const imports = withTree(parser, text.replace(/\r(?!\n)/g, "\n"), (tree) =>
    tree.descendantsOfType(IMPORT_STATEMENTS).flatMap((statement) => readImports(statement, packageAt)),
  );
  const prefixes = (name: string) => name.split(".").map((_, index, parts) => qualified(...parts.slice(0, index + 1)));
  return [...new Set([...imports.flatMap(({ source, target }) => [source, target]).flatMap(prefixes), "__builtins__"])];
}
