import { rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { UserError } from "../errors.ts";
import { digest } from "../system/digest.ts";
import { leadsOutside } from "../system/paths.ts";
import { writeWhole } from "../system/safe-write.ts";
import { textOnDisk } from "../system/text-file.ts";
import { writeStamped } from "./stamps.ts";
import { MUST_BE_WRITABLE } from "./state-folder.ts";

// What must be undone is written down before it is done, for the next run to find after a SIGKILL.

const mutatedFile = z.object({ file: z.string(), original: z.string(), mtimeMs: z.number(), mutantDigest: z.string() });
const journalSchema = z.object({
  version: z.literal(1),
  /** Files of the project that hold a mutant. */
  files: z.array(mutatedFile),
  /** The temporary folder that holds the worktrees. */
  scratch: z.optional(z.string()),
});

export type MutatedFile = z.output<typeof mutatedFile>;
export type Journal = Omit<z.output<typeof journalSchema>, "version">;

const journalPath = (root: string) => join(root, ".typemut", "journal.json");

export function writeJournal(root: string, journal: Journal): void {
  writeWhole(journalPath(root), JSON.stringify({ version: 1, ...journal }), {
    what: "the journal",
    advice: MUST_BE_WRITABLE,
  });
}

export function clearJournal(root: string): void {
  rmSync(journalPath(root), { force: true });
}

export function readJournal(root: string): Journal | undefined {
  const text = textOnDisk(journalPath(root));
  try {
    return text === undefined ? undefined : journalSchema.parse(JSON.parse(text));
  } catch {
    throw new UserError(
      `${journalPath(root)} lists what a killed run left to undo, and cannot be read. ` +
        'Check with "git diff" that no mutant is left in your source, then delete that file.',
    );
  }
}

/** Puts the original back with its old mtime, unless the file no longer holds our mutant. */
export function restoreFile(root: string, entry: MutatedFile): "restored" | "intact" | "edited" {
  const path = join(root, entry.file);
  const text = textOnDisk(path);
  if (text === entry.original) return "intact";
  // Under release 1.0, a kill in the middle of a write left the file empty.
  const isOurs = text !== undefined && (text === "" || digest(text) === entry.mutantDigest);
  if (!isOurs || leadsOutside(root, entry.file)) return "edited";
  writeStamped(path, entry.original, entry.mtimeMs, {
    what: "the original, which the next run restores, back into",
    advice: "Make it writable.",
  });
  return "restored";
}

/** Saves the original of a file that `restoreFile` had to leave, and says so. */
export function keepOriginal(root: string, { file, original }: MutatedFile): string {
  const copy = join(
    root,
    ".typemut",
    "originals",
    `${digest(original).slice(0, 8)}-${file.replace(/[\\/:]/g, "-")}.txt`,
  );
  writeWhole(copy, original, { what: "the earlier text as", advice: MUST_BE_WRITABLE });
  return (
    `${file} was edited while it held a mutant, so it is left as it is and may still hold that mutant. ` +
    `Compare it with its earlier text, saved as ${copy}.`
  );
}
