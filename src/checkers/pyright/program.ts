import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Parser } from "../../python/parser.ts";
import { projectPath } from "../project-paths.ts";
import { RENAMED_PROTOCOL } from "./carriers.ts";
import type { Change } from "./change.ts";
import { heirsOf } from "./lineage.ts";
import { nameIn, wordsIn } from "./mentions.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { reachOf } from "./reach.ts";

export interface SourceFile {
  /** Absolute. */
  readonly path: string;
  /** From the project root. */
  readonly file: string;
  readonly text: string;
}

/** Only code that spells one of `mentions` can notice a change, and only in `files`. */
export interface Confinement {
  readonly mentions: readonly string[];
  readonly files: ReadonlySet<SourceFile>;
}

interface Index {
  readonly byWord: ReadonlyMap<string, readonly SourceFile[]>;
  readonly hasStarImport: boolean;
  /** Those that may have a class with several bases or with type parameters. */
  readonly withHeirs: readonly SourceFile[];
}

const STANDARD_STUB = /[\\/]typeshed-fallback[\\/]stdlib[\\/]/;
/** Type parameters, or a comma, a call or a comment among the bases. It saves parsing the other files. */
const MAY_BE_HEIR = /\bclass[\s\\]+[^\s(:[]+[\s\\]*(\[|\([^)]*[,(#])/;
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
  #index: Index | undefined;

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
    if (own.some(hidesDependencies)) return;
    const byWord = new Map<string, SourceFile[]>();
    for (const source of all) {
      // The standard library matters only through its protocols, and as bases.
      const isAloof = STANDARD_STUB.test(source.path) && !source.text.includes("Protocol");
      for (const word of wordsIn(isAloof ? String(source.text.match(/\bclass \w+/g)) : source.text)) {
        const sources = byWord.get(word) ?? [];
        byWord.set(word, sources);
        sources.push(source);
      }
    }
    this.#index = {
      byWord,
      hasStarImport: own.some(({ text }) => STAR_IMPORT.test(text)),
      withHeirs: own.filter(({ text }) => MAY_BE_HEIR.test(text)),
    };
  }

  /** Unset where code can notice the change without spelling any of a list of names. */
  confinement(source: SourceFile, { carriers, changesImports }: Change): Confinement | undefined {
    if (!this.#index || (changesImports && this.#index.hasStarImport)) return undefined;
    const spellers = (mention: string) => this.#spelling(mention).map((file) => this.outline(file));
    const reach = reachOf(carriers, this.outline(source), spellers);
    if (!reach) return undefined;
    const mentions = [...reach.mentions];
    const files = new Set(mentions.flatMap((mention) => this.#spelling(mention)));
    for (const file of reach.owners.size > 0 ? this.#index.withHeirs : []) {
      const heirs = heirsOf(reach.owners, this.outline(file), spellers);
      if (heirs.some(({ infersVariance }) => infersVariance)) return undefined;
      if (heirs.length > 0) files.add(file);
    }
    return { mentions, files };
  }

  #spelling(mention: string): SourceFile[] {
    const sources = this.#index?.byWord.get(nameIn(mention)) ?? [];
    return sources.filter((source) => this.outline(source).mentions.has(mention));
  }
}

/** With such a file in the project, a name can matter to code in a way that no outline shows. */
function hidesDependencies({ path, text }: SourceFile): boolean {
  const isHidden = /\binfer_variance\b|=\s*[\w.]*\bProtocol\s*$/m.test(text);
  return isHidden || RENAMED_PROTOCOL.test(text) || path.endsWith("__builtins__.pyi");
}
