import type { Lab } from "../judging/lab.ts";
import type { Mutant, Results } from "../results/model.ts";
import { type FindingSettings, findingsOf } from "./findings.ts";
import type { Doubt } from "./meaning.ts";

const DOUBT: Doubt = "none-allowed";

/** Under mypy's `strict_optional = false`, dropping `None` survives even beside a `return None`. */
export async function doubtWhereNoneIsAllowed(results: Results, lab: Lab, settings: FindingSettings): Promise<void> {
  // The checker's configuration may have changed since an earlier run.
  for (const { change } of results.mutants) if (change?.doubt === DOUBT) delete change.doubt;
  const strictFiles = new Set(results.mutants.filter(showsStrictNone).map(({ file }) => file));
  const suspects = findingsOf(results, settings)
    .flatMap(({ survivors }) => survivors.filter(concernsNone))
    .filter(({ file }) => !strictFiles.has(file));
  if (suspects.length === 0) return;
  const lenient = await lab.filesThatAllowNone([...new Set(suspects.map(({ file }) => file))]);
  for (const { file, change } of results.mutants.filter(concernsNone)) {
    if (change && lenient.has(file)) change.doubt ??= DOUBT;
  }
}

function concernsNone({ change }: Mutant): boolean {
  return /\bNone\b/.test(change?.removed ?? "");
}

/** Saves a run of the checker for most files. */
function showsStrictNone({ operator, status, file, errors = [] }: Mutant): boolean {
  const isAboutNone = operator === "RemoveOptional" || operator === "AddOptional";
  return isAboutNone && status === "killed" && errors.some((error) => error.file === file);
}
