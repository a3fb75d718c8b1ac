import type { CheckerError } from "../checkers/checker.ts";
import { byFile } from "../groups.ts";
import { errorLine } from "../listing.ts";
import type { Diagnostic, Mutant } from "../results/model.ts";
import type { Answer } from "./judge.ts";

const ERRORS_KEPT = 8;
const LONGEST_MESSAGE = 500;

export type Verdict = Pick<Mutant, "status" | "judgedBy" | "errors" | "note">;

export function verdictOf(answer: Answer): Verdict {
  const judgedBy = answer.by;
  if (answer.is === "passed") return { status: "survived", judgedBy };
  if (answer.is !== "failed") return { status: answer.timedOut ? "timeout" : "error", judgedBy, note: answer.why };
  if (answer.inOtherStep) {
    return { status: "error", judgedBy, note: `Another step than the type check failed:\n${answer.printed}` };
  }
  const [first] = answer.errors;
  if (first === undefined) return { status: "killed", judgedBy, note: answer.printed || undefined };
  const typeErrors = answer.errors.filter(({ broken }) => !broken);
  if (typeErrors.length > 0) return { status: "killed", judgedBy, errors: errorsToKeep(typeErrors) };
  const note = `The mutant is broken code: ${errorLine(first).slice(0, LONGEST_MESSAGE)}`;
  return { status: "error", judgedBy, errors: errorsToKeep(answer.errors), note };
}

/** Replaces all that an earlier verdict left on the mutant. */
export function setVerdict(mutant: Mutant, { status, judgedBy, errors, note }: Verdict): void {
  Object.assign(mutant, { status, judgedBy, errors, note, heldBack: undefined });
}

/** The first of each file comes first, since reuse and the guards ask which files had errors. */
function errorsToKeep(errors: readonly CheckerError[]): Diagnostic[] {
  const leading = [...byFile(errors).values()].flatMap((ofFile) => ofFile.slice(0, 1));
  return [...new Set([...leading, ...errors])]
    .slice(0, ERRORS_KEPT)
    .map(({ file, line, code, message }) => ({ file, line, code, message: message.slice(0, LONGEST_MESSAGE) }));
}
