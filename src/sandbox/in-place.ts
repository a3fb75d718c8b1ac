import { statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import type { Project } from "../project/project.ts";
import { digest } from "../system/digest.ts";
import { leadsOutside, realPathOf } from "../system/paths.ts";
import type { Environment } from "../system/processes.ts";
import { textOnDisk } from "../system/text-file.ts";
import { clearJournal, keepOriginal, type MutatedFile, restoreFile, writeJournal } from "./journal.ts";
import { freshStamp, writeStamped } from "./stamps.ts";
import type { Tree } from "./tree.ts";

const WRITING_A_MUTANT = { what: "a mutant into", advice: "Make it writable, or use 2 or more jobs." };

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

  /** Says whether each file still held its mutant. */
  function restore(entries: readonly MutatedFile[]): boolean {
    const states = entries.map((entry) => ({ entry, state: restoreFile(root, entry) }));
    const messages = states.flatMap(({ entry, state }) => (state === "edited" ? keepOriginal(root, entry) : []));
    clearJournal(root);
    if (messages.length > 0) throw new UserError(messages.join("\n"));
    return states.every(({ state }) => state === "restored");
  }

  return {
    root,
    env,
    toProject: (text) => text,
    async holding(texts, work) {
      const edited = [...texts].filter(([file, text]) => text !== project.textOf(file));
      // A file and a symlink to it can hold only one text.
      const distinct = [...new Map(edited.map((pair) => [realPathOf(join(root, pair[0])), pair])).values()];
      const entries = distinct.map(([file, text]) => entryFor(file, text));
      writeJournal(root, { files: entries });
      const checking = (async () => {
        for (const [file, text] of distinct) writeStamped(join(root, file), text, freshStamp(), WRITING_A_MUTANT);
        return work();
      })();
      await Promise.allSettled([checking]);
      const wasHeld = restore(entries);
      const value = await checking;
      return wasHeld ? value : undefined;
    },
  };
}
