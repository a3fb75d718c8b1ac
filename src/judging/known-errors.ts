import { newErrors } from "../checkers/new-errors.ts";
import type { Diagnostic } from "../results/model.ts";

/** How far a mutant moves the lines below it: by a new import, or by a member that had a line of its own. */
const LINE_DRIFT = 2;

/** An error that quotes the mutated type changes its words, though nothing new is wrong. */
export function mayBeReworded(error: Diagnostic, known: Diagnostic): boolean {
  return error.file === known.file && error.code === known.code && Math.abs(error.line - known.line) <= LINE_DRIFT;
}

/** The errors of a whole run that the baseline accounts for neither word for word, nor by one that has gone. */
export function errorsBeyond<E extends Diagnostic>(errors: readonly E[], known: readonly Diagnostic[]): E[] {
  const gone = newErrors(known, errors);
  return newErrors(errors, known).filter((error) => {
    const earlier = gone.findIndex((candidate) => mayBeReworded(error, candidate));
    if (earlier >= 0) gone.splice(earlier, 1);
    return earlier < 0;
  });
}
