import { join } from "node:path";
import { UserError } from "../errors.ts";
import { listed } from "../listing.ts";
import type { Log } from "../log.ts";
import type { Project } from "../project/project.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { Mutant, Results } from "../results/model.ts";
import { digest, digestOfFile } from "../system/digest.ts";
import { setVerdict } from "./verdict.ts";

// What must hold of results from an earlier command before more of them is judged.

/** The texts that the mutants were made from must still be the project's. */
export function requirePlannedTexts({ files }: Results, project: Project): void {
  const changed = Object.keys(files).filter((file) => project.textOf(file) !== files[file]?.text);
  if (changed.length === 0) return;
  throw new UserError(
    `These results are stale: the source has changed since the mutants were planned.\n${listed(changed)}\n` +
      'Plan again with "init" or "run".',
  );
}

export function requireEdits({ files }: Results, mutants: readonly Mutant[]): void {
  const bare = mutants.find((mutant) => !annotationEditOf(mutant) || !files[mutant.file]);
  if (bare === undefined) return;
  throw new UserError(
    `The results file lacks the source and edits of a mutant of ${bare.file}, so it can be reported but not judged. ` +
      'Plan again with "init" or "run".',
  );
}

/** A verdict rests on callers too, so one from before any Python file changed is not mixed with new ones. */
export function forgetOutdatedVerdicts(results: Results, project: Project, log: Log): void {
  const now = projectDigest(project);
  const isOutdated = (results.judgedOn ?? now) !== now;
  results.judgedOn = now;
  if (!isOutdated) return;
  const judged = results.mutants.filter(({ status }) => status !== "pending");
  if (judged.length > 0) {
    log.warn(`A Python file has changed since ${judged.length} mutant(s) were judged, so they are pending again.`);
  }
  for (const mutant of judged) setVerdict(mutant, { status: "pending" });
  Object.assign(results, { shards: [], findings: undefined });
}

/** Of every Python file that git does not ignore. */
export function projectDigest({ root, files }: Project): string {
  return digest(JSON.stringify(files.all().map((file) => [file, digestOfFile(join(root, file))])));
}
