import { structuredPatch } from "diff";
import { byFile } from "../groups.ts";
import type { Complaint } from "./checker.ts";
import { sameWords } from "./new-errors.ts";

/** An error of the unedited project, with the lines on which it can stand after the edits. */
export interface KnownError extends Complaint {
  readonly lastLine: number;
}

/** A file's text before and after the edits. Unset for a file that they leave alone. */
export type TextsOf = (file: string) => readonly [before: string, after: string] | undefined;

/** Where the edits have moved these errors to. */
export function movedErrors(errors: readonly Complaint[], textsOf: TextsOf): KnownError[] {
  return [...byFile(errors)].flatMap(([file, ofFile]) => {
    const texts = textsOf(file);
    const hunks = texts ? structuredPatch("", "", ...texts, "", "", { context: 0 }).hunks : [];
    return ofFile.map((error) => {
      let shift = 0;
      for (const { oldStart, oldLines, newStart, newLines } of hunks) {
        if (error.line < oldStart) break;
        if (error.line < oldStart + oldLines && oldLines !== newLines) {
          return { ...error, line: newStart, lastLine: newStart + newLines - 1 };
        }
        shift += newLines - oldLines;
      }
      return { ...error, line: error.line + shift, lastLine: error.line + shift };
    });
  });
}

/** An error that quotes an edited type changes its words, though nothing new is wrong. */
export function standsInPlaceOf(error: Complaint, known: KnownError): boolean {
  const { file, code, line } = error;
  return file === known.file && code === known.code && known.line <= line && line <= known.lastLine;
}

/** The errors that no known one accounts for word for word. */
export function changedErrors<E extends Complaint>(errors: readonly E[], known: readonly KnownError[]): E[] {
  return excuse(errors, byFile(known), true);
}

/** For all errors of a run: those that no known one accounts for, in the same words or in others. */
export function errorsBeyond<E extends Complaint>(errors: readonly E[], known: readonly KnownError[]): E[] {
  const unused = byFile(known);
  return excuse(excuse(errors, unused, true), unused, false);
}

/** Each known error excuses one, and is then taken out of `unused`. */
function excuse<E extends Complaint>(errors: readonly E[], unused: Map<string, KnownError[]>, wordForWord: boolean) {
  return errors.filter((error) => {
    const candidates = unused.get(error.file) ?? [];
    const at = candidates.findIndex(
      (known) => standsInPlaceOf(error, known) && (!wordForWord || sameWords(error, known)),
    );
    if (at >= 0) candidates.splice(at, 1);
    return at < 0;
  });
}
