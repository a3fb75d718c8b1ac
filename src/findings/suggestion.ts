import { applyEdits } from "../python/edits.ts";
import type { Mutant, Results } from "../results/model.ts";
import { byAnnotation, type Finding } from "./findings.ts";

/**
 * The survivors of a finding that one click could apply, one an annotation: the edits of two survivors of the same
 * annotation overlap, and dropping two members is not what either of them tried.
 */
export function suggestibleSurvivors(finding: Finding, results: Results): Mutant[] {
  return byAnnotation(finding).flatMap(([best]) => (fitsOneClick(best, results) ? best : []));
}

/** A suggestion replaces the commented line and no other, so it can bring no import. */
function fitsOneClick({ file, edits, change, original }: Mutant, results: Results): boolean {
  const text = results.files[file]?.text;
  const [edit, ...imports] = edits;
  if (text === undefined || edit === undefined || imports.length > 0) return false;
  const oneLine = !/[\r\n]/.test(original + edit.text + text.slice(edit.start, edit.end));
  return oneLine && change?.importSafe === true && change.stillHandledBy === undefined;
}

/** The line that these suggestible survivors share, as it reads with all of them applied. */
export function suggestedLine(survivors: readonly Mutant[], text: string): string {
  const edits = survivors.flatMap((mutant) => mutant.edits);
  const firstEdit = Math.min(...edits.map(({ start }) => start));
  const lineStart = text.lastIndexOf("\n", firstEdit) + 1;
  const [line = ""] = applyEdits(text, edits).slice(lineStart).split(/\r?\n/, 1);
  return line.replace(/^\uFEFF/, "");
}
