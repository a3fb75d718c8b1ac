import type { Complaint } from "../checkers/checker.ts";
import { type KnownError, movedErrors } from "../checkers/known-errors.ts";
import type { Project } from "../project/project.ts";
import type { Texts } from "../sandbox/tree.ts";

/** The baseline's errors, at the lines that they have when the project holds `texts`. */
export function knownErrorsIn(texts: Texts, baseline: readonly Complaint[], project: Project): KnownError[] {
  return movedErrors(baseline, (file) => {
    const after = texts.get(file);
    return after === undefined ? undefined : [project.textOf(file) ?? "", after];
  });
}
