import { memo, memoByText } from "../memo.ts";
import { MAX_SOURCE_BYTES } from "../python/limits.ts";
import type { Module } from "../python/model.ts";
import { orUnreadable } from "../python/module-index.ts";
import { UnreadableSource } from "../python/parser.ts";
import { readModule } from "../python/read-module.ts";
import type { Project } from "./project.ts";

/** The files that a change added, edited, renamed or deleted, as they were before it. */
export interface Base {
  /** By today's paths; a deleted file by its last. */
  readonly files: readonly string[];
  has(file: string): boolean;
  /** Empty for a new file, and unset for one that is unchanged or unreadable. Its imports lead to today's modules. */
  before(file: string): Module | undefined;
  /** Unset for a file that is deleted or unreadable. */
  after(file: string): Module | undefined;
}

const basesOf = memo((project: Project) =>
  memo((texts: Readonly<Record<string, string>>): Base => {
    const has = (file: string) => Object.hasOwn(texts, file);
    const readable = (module: Module | UnreadableSource) => (module instanceof UnreadableSource ? undefined : module);
    const read = (file: string) => orUnreadable(() => readModule(project.modules, file, texts[file] ?? ""));
    return {
      files: Object.keys(texts),
      has,
      before: memoByText((file) => (has(file) ? readable(read(file)) : undefined)),
      after: (file) => readable(project.modules.read(file)),
    };
  }),
);

/** A text that is too long to be read is left empty, as if its file were new. */
export function withinLimit(texts: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(texts).map(([file, text]) => [file, text.length > MAX_SOURCE_BYTES ? "" : text]),
  );
}

export function baseOf(project: Project, texts: Readonly<Record<string, string>> = {}): Base {
  return basesOf(project)(texts);
}
