import { Layout } from "./layout.ts";
import type { Module, ModuleIndex } from "./model.ts";
import { type Parser, UnreadableSource } from "./parser.ts";
import { readModule } from "./read-module.ts";

export interface Sources {
  readonly root: string;
  readonly modulePaths: readonly string[];
  /** Every Python file, tests included. It is called only when a question needs them all. */
  listFiles(): readonly string[];
  read(file: string): string | UnreadableSource;
}

export class LazyModuleIndex implements ModuleIndex {
  readonly parser: Parser;
  readonly layout: Layout;
  readonly #sources: Sources;
  readonly #modules = new Map<string, Module | UnreadableSource>();
  #filesByWord: Map<string, Set<string>> | undefined;

  constructor(sources: Sources, parser: Parser) {
    this.#sources = sources;
    this.parser = parser;
    this.layout = new Layout(sources.root, sources.modulePaths);
  }

  get filesParsed(): string[] {
    return [...this.#modules.keys()];
  }

  read(file: string): Module | UnreadableSource {
    let module = this.#modules.get(file);
    if (!module) {
      const text = this.#sources.read(file);
      module = typeof text === "string" ? orUnreadable(() => readModule(this, file, text)) : text;
      this.#modules.set(file, module);
    }
    return module;
  }

  moduleNamed(name: string, importer: Module): Module | undefined {
    const file = this.layout.fileOf(name, importer.file);
    return file === undefined ? undefined : this.#readable(file)[0];
  }

  modulesMentioning(word: string, andOneOf?: readonly string[]): Module[] {
    const hasOther = (file: string) => andOneOf?.some((other) => this.#filesWith(other).has(file)) ?? true;
    return [...this.#filesWith(word)].filter(hasOther).flatMap((file) => this.#readable(file));
  }

  isMentioned(word: string): boolean {
    return this.#filesWith(word).size > 0;
  }

  unreadableMentioning(word: string): string[] {
    return [...this.#filesWith(word)].filter((file) => this.#readable(file).length === 0);
  }

  modulesWithClass(name: string): Module[] {
    const defines = (file: string) => String(this.#sources.read(file)).includes(`class ${name}`);
    return [...this.#filesWith(name)].filter(defines).flatMap((file) => this.#readable(file));
  }

  #filesWith(word: string): ReadonlySet<string> {
    this.#filesByWord ??= this.#indexWords();
    return this.#filesByWord.get(word) ?? new Set();
  }

  #readable(file: string): Module[] {
    const module = this.read(file);
    return module instanceof UnreadableSource ? [] : [module];
  }

  #indexWords(): Map<string, Set<string>> {
    const index = new Map<string, Set<string>>();
    for (const file of this.#sources.listFiles()) {
      const text = this.#sources.read(file);
      for (const word of typeof text === "string" ? wordsOf(text) : []) {
        if (!index.get(word)?.add(file)) index.set(word, new Set([file]));
      }
    }
    return index;
  }
}

function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\w\u0080-\uFEFE]+/g));
}

export function orUnreadable<T>(read: () => T): T | UnreadableSource {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableSource) return error;
    throw error;
  }
}
