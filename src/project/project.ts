import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { ModuleIndex } from "../python/model.ts";
import { LazyModuleIndex } from "../python/module-index.ts";
import { loadParser, UnreadableSource } from "../python/parser.ts";
import { readSource } from "../python/read-source.ts";
import { type ImportGraph, importGraphOf } from "./import-graph.ts";
import { findSourceFiles, type SourceFiles } from "./source-files.ts";

/** The user's Python code, as it was when each file was first read. Paths are from the root, with `/`. */
export interface Project {
  /** Absolute, with symlinks resolved. */
  readonly root: string;
  readonly files: SourceFiles;
  /** Unset where it cannot be read. Ask before an edit is written, and the edit is never taken for the source. */
  textOf(file: string): string | undefined;
  /** The files whose text has been asked for. */
  filesRead(): string[];
  readonly modules: ModuleIndex;
  readonly imports: ImportGraph;
}

/** Reads no source yet. `drafts` are texts that it holds in place of those on disk. */
export async function openProject(settings: Settings, drafts?: ReadonlyMap<string, string>): Promise<Project> {
  const { root } = settings;
  const [files, parser] = await Promise.all([findSourceFiles(settings), loadParser()]);
  const texts = new Map<string, string | UnreadableSource>(drafts);
  const read = (file: string) => {
    const text = texts.get(file) ?? readSource(join(root, file));
    texts.set(file, text);
    return text;
  };
  const textOf = (file: string) => {
    const text = read(file);
    return text instanceof UnreadableSource ? undefined : text;
  };
  return {
    root,
    files,
    textOf,
    filesRead: () => [...texts.keys()].filter((file) => textOf(file) !== undefined),
    modules: new LazyModuleIndex({ root, modulePaths: files.modulePaths, listFiles: files.all, read }, parser),
    imports: importGraphOf(files.importable, textOf, parser),
  };
}
