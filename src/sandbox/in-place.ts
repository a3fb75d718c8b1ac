import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import type { Project } from "../project/project.ts";
import { digest } from "../system/digest.ts";
import { leadsOutside, realPathOf } from "../system/paths.ts";
import type { Environment } from "../system/processes.ts";
import { textOnDisk } from "../system/text-file.ts";
import { clearJournal, keepOriginal, type MutatedFile, restoreFile, writeJournal } from "./journal.ts";
import { freshStamp, writeStamped } from "./stamps.ts";
import type { Tree } from "./tree.ts";

/** The user's own files. Each original is in the journal for as long as a mutant stands in its place. */
export function projectTree(project: Project, env: Environment): Tree {
  const { root } = project;

  function entryFor(file: string, mutant: string): MutatedFile {
    const path = join(root, file);
    const original = textOnDisk(path);
    if (original === undefined || original !== project.textOf(file) || leadsOutside(root, file)) {
      throw new UserError(`${file} has changed during the run. Plan again with "init" or "run".`);
    }
    return { file, original, mtimeMs: statSync(path).mtimeMs, mutantDigest: digest(mutant) };
  }

  function write(file: string, text: string): void {
    try {
      writeStamped(join(root, file), text, freshStamp());
    } catch (error) {
      throw new UserError(
        `Cannot write a mutant into ${file}: ${messageOf(error)}. Make it writable, or use 2 or more jobs.`,
      );
    }
  }

  function restore(entries: readonly MutatedFile[]): void {
    const edited = entries.filter((entry) => restoreFile(root, entry) === "edited");
    const messages = edited.map((entry) => keepOriginal(root, entry));
    clearJournal(root);
    if (messages.length > 0) throw new UserError(messages.join("\n"));
  }

  return {
    root,
    env,
    toProject: (text) => text,
    async holding(texts, work) {
      // A file and a symlink to it can hold only one text.
      const distinct = [...new Map([...texts].map((pair) => [realPathOf(join(root, pair[0])), pair])).values()];
      const entries = distinct.map(([file, text]) => entryFor(file, text));
      writeJournal(root, { files: entries });
      try {
        for (const [file, text] of distinct) write(file, text);
        return await work();
      } finally {
        restore(entries);
      }
    },
  };
}
