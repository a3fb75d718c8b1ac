import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Parser } from "../../python/parser.ts";
import { projectPath } from "../project-paths.ts";
import type { Change } from "./change.ts";
import { wordsIn } from "./exposure.ts";
import { type Outline, outlineOf } from "./outline.ts";

export interface SourceFile {
  /** Absolute. */
  readonly path: string;
  /** From the project root. */
  readonly file: string;
  readonly text: string;
}

/** With one of these in the project, a method can matter to code that does not name it and we would not see it. */
const HIDDEN_STRUCTURE = /\binfer_variance\b|\bProtocol\s+as\s+(?!Protocol\b)|=\s*[\w.]*\bProtocol\s*$/m;
const STAR_IMPORT = /\bimport\s*\*/;

/** The files that pyright reads, as they were at the start, and which of them can notice a change. */
export class Program {
  /** The files that the command checks. */
  readonly checked: readonly SourceFile[];
  readonly #root: string;
  readonly #parser: Parser;
  readonly #files = new Map<string, SourceFile>();
  readonly #outlines = new Map<SourceFile, Outline>();
  /** Unset until we know every file that pyright reads. */
  #index: { readonly byWord: Map<string, SourceFile[]>; readonly hasStarImport: boolean } | undefined;

  constructor(root: string, checkedPaths: readonly string[], parser: Parser) {
    this.#root = root;
    this.#parser = parser;
    this.checked = checkedPaths.map((path) => this.fileAt(path));
  }

  /** `given` is absolute, or from the project root. */
  fileAt(given: string): SourceFile {
    const path = resolve(this.#root, given);
    const source = this.#files.get(path) ?? {
      path,
      file: projectPath(this.#root, path),
      text: readFileSync(path, "utf8"),
    };
    this.#files.set(path, source);
    return source;
  }

  outline(source: SourceFile): Outline {
    const outline = this.#outlines.get(source) ?? outlineOf(this.#parser, source.text);
    this.#outlines.set(source, outline);
    return outline;
  }

  /** Takes note of all that pyright read to check the project, libraries included. */
  index(loadedPaths: readonly string[]): void {
    // Without every library's protocols nothing can be confined. Some versions log otherwise, and a path can be in a zip.
    if (!loadedPaths.some((path) => path.endsWith("builtins.pyi")) || !loadedPaths.every(existsSync)) return;
    const all = [...new Set([...this.checked, ...loadedPaths.map((path) => this.fileAt(path))])];
    const own = all.filter(({ path }) => !/[\\/](site-packages|dist-packages|typeshed-fallback)[\\/]/.test(path));
    if (own.some(({ text }) => HIDDEN_STRUCTURE.test(text))) return;
    const byWord = new Map<string, SourceFile[]>();
    for (const source of all) {
      for (const word of wordsIn(source.text)) {
        const sources = byWord.get(word) ?? [];
        byWord.set(word, sources);
        sources.push(source);
      }
    }
    this.#index = { byWord, hasStarImport: own.some(({ text }) => STAR_IMPORT.test(text)) };
  }

  /**
   * Where only code that spells the changed name can notice the change: the files with such code. Unset where the
   * change can travel further, through inferred types, aliases or protocols.
   */
  confinement({ place, name, changesImports }: Change): ReadonlySet<SourceFile> | undefined {
    if (!this.#index || place === "other" || (changesImports && this.#index.hasStarImport)) return undefined;
    if (name === undefined) return new Set();
    const mentioning = (this.#index.byWord.get(name) ?? []).filter((source) => this.outline(source).words.has(name));
    if (mentioning.some((source) => this.outline(source).exposed.has(name))) return undefined;
    const methods = mentioning
      .flatMap((source) => this.outline(source).functions)
      .filter((definition) => definition.name === name && definition.className !== "");
    // A class that inherits the method from two bases compares them, without naming it.
    const heirs = methods.length > 1 ? this.checked.filter((source) => this.#hasMultipleInheritance(source)) : [];
    return new Set([...mentioning, ...heirs]);
  }

  #hasMultipleInheritance(source: SourceFile): boolean {
    return /\bclass\b/.test(source.text) && this.outline(source).hasMultipleInheritance;
  }
}
