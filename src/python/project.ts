import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors.ts";
import { Layout } from "./layout.ts";
import { MAX_SOURCE_BYTES } from "./limits.ts";
import type { Module } from "./model.ts";
import { loadParser, type Parser, UnreadableSource } from "./parser.ts";
import { readModule } from "./read-module.ts";

export interface ProjectSources {
  readonly root: string;
  readonly modulePaths: readonly string[];
  /** Every Python file, tests included. It is called only when a question needs them all. */
  listFiles(): readonly string[];
}

export async function openProject(sources: ProjectSources): Promise<Project> {
  return new Project(sources, await loadParser());
}

/** The project's modules, each read when first asked for. */
export class Project {
  readonly parser: Parser;
  readonly layout: Layout;
  readonly #sources: ProjectSources;
  readonly #modules = new Map<string, Module | UnreadableSource>();
  #filesByWord: Map<string, Set<string>> | undefined;

  constructor(sources: ProjectSources, parser: Parser) {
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
      module = orUnreadable(() => readModule(this, file, readSource(join(this.#sources.root, file))));
      this.#modules.set(file, module);
    }
    return module;
  }

  /** Unset for a library's module, and for one that cannot be read. */
  moduleNamed(name: string, importer: Module): Module | undefined {
    const file = this.layout.fileOf(name, importer.file);
    return file === undefined ? undefined : this.#readable(file)[0];
  }

  /**
   * The modules, tests included, whose text holds this word, and one of the other words if any are given. The first
   * call reads every file, but only those that are returned get parsed.
   */
  modulesMentioning(word: string, andOneOf?: readonly string[]): Module[] {
    this.#filesByWord ??= this.#indexWords();
    const filesWith = (wanted: string) => this.#filesByWord?.get(wanted) ?? new Set<string>();
    const hasOther = (file: string) => andOneOf?.some((other) => filesWith(other).has(file)) ?? true;
    return [...filesWith(word)].filter(hasOther).flatMap((file) => this.#readable(file));
  }

  #readable(file: string): Module[] {
    const module = this.read(file);
    return module instanceof UnreadableSource ? [] : [module];
  }

  #indexWords(): Map<string, Set<string>> {
    const index = new Map<string, Set<string>>();
    for (const file of this.#sources.listFiles()) {
      const text = orUnreadable(() => readSource(join(this.#sources.root, file)));
      for (const word of typeof text === "string" ? wordsOf(text) : []) {
        index.set(word, (index.get(word) ?? new Set<string>()).add(file));
      }
    }
    return index;
  }
}

function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\w\u0080-\uFEFE]+/g));
}

function orUnreadable<T>(read: () => T): T | UnreadableSource {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableSource) return error;
    throw error;
  }
}

/** The BOM stays, so that the text can be written back byte for byte. */
function readSource(path: string): string {
  const bytes = readBytes(path);
  // UTF-16 without a BOM is valid UTF-8, full of NULs.
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  throw new UnreadableSource("the file is not UTF-8 text, or holds NUL bytes. Save it as UTF-8 to have it mutated.");
}

function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size <= MAX_SOURCE_BYTES) return readFileSync(path);
  } catch (error) {
    throw new UnreadableSource(`the file cannot be read: ${messageOf(error)}.`);
  }
  throw new UnreadableSource(`the file is over the limit of ${MAX_SOURCE_BYTES / 1e6} MB. Add it to excluded-modules.`);
}
