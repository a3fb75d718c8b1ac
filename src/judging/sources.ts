import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import { byFile } from "../groups.ts";
import { applyEdits } from "../python/edits.ts";
import type { Edit, Mutant, Results } from "../results/model.ts";
import { listed } from "./listing.ts";

/** Whole texts, by path from the project root. */
export type Texts = ReadonlyMap<string, string>;

/** Unset where there is no such file, or it cannot be read. */
export function textOnDisk(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

/** The texts that the mutants were made from. They must still be those on disk. */
export function plannedSources(root: string, results: Results): Texts {
  const sources = new Map(Object.entries(results.files).map(([file, { text }]) => [file, text]));
  const changed = [...sources].filter(([file, text]) => textOnDisk(join(root, file)) !== text).map(([file]) => file);
  if (changed.length === 0) return sources;
  throw new UserError(
    `These results are stale: the source has changed since the mutants were planned.\n${listed(changed)}\n` +
      'Plan again with "init" or "run".',
  );
}

export function requireEdits(sources: Texts, mutants: readonly Mutant[]): void {
  const bare = mutants.find(({ file, edits }) => edits.length === 0 || !sources.has(file));
  if (bare === undefined) return;
  throw new UserError(
    `The results file lacks the source and edits of a mutant of ${bare.file}, so it can be reported but not judged. ` +
      'Plan again with "init" or "run".',
  );
}

/** The files that these changes touch, with all of them made. */
export function editedTexts(sources: Texts, changes: readonly { file: string; edits: readonly Edit[] }[]): Texts {
  const texts = new Map<string, string>();
  for (const [file, ofFile] of byFile(changes)) {
    // Two mutants can add the same import.
    const edits = new Map(ofFile.flatMap(({ edits }) => edits).map((edit) => [JSON.stringify(edit), edit]));
    texts.set(file, applyEdits(sources.get(file) ?? "", [...edits.values()]));
  }
  return texts;
}
