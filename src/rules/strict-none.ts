import { byFile } from "../groups.ts";
import { appended, plantedName, reportedNames } from "../judging/planted-errors.ts";
import type { Mutant } from "../results/model.ts";
import type { Examination } from "./rule.ts";

/** Where the checker lets `None` pass for any type, dropping it survives even beside a `return None`. */
export async function whereNoneIsAllowed(
  survivors: readonly Mutant[],
  { results, project, judge }: Examination,
): Promise<Set<Mutant>> {
  const strictFiles = new Set(results.mutants.filter(showsStrictNone).map(({ file }) => file));
  const suspects = survivors.filter(
    ({ file, change }) => /\bNone\b/.test(change?.removed ?? "") && !strictFiles.has(file),
  );
  const nameIn = (file: string) => plantedName(file, -3);
  const planted = [...byFile(suspects).keys()].map((file) =>
    appended(project, file, `class ${nameIn(file)}: ...\n${nameIn(file)}_value: ${nameIn(file)} = None`),
  );
  if (planted.length === 0) return new Set();
  const answer = await judge.try(planted, { by: "command" });
  const names = reportedNames(answer.is === "failed" ? answer.errors : []);
  return new Set(
    answer.is === "passed" || names.size > 0 ? suspects.filter(({ file }) => !names.has(nameIn(file))) : [],
  );
}

/** Saves a run of the checker for most files. */
function showsStrictNone({ operator, status, file, errors = [] }: Mutant): boolean {
  const isAboutNone = operator === "RemoveOptional" || operator === "AddOptional";
  return isAboutNone && status === "killed" && errors.some((error) => error.file === file);
}
