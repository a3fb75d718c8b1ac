import { structuredPatch } from "diff";

/** Lines that a diff replaces, with no context. An empty side starts at the line that follows the gap. */
export interface Hunk {
  readonly oldStart: number;
  readonly oldLines: number;
  readonly newStart: number;
  readonly newLines: number;
}

/** Line endings do not count. */
export function hunksBetween(before: string, after: string): Hunk[] {
  return structuredPatch("", "", before, after, "", "", { context: 0, stripTrailingCr: true }).hunks;
}

/** The lines, in the new numbers, that the hunks add or rewrite. */
export function addedLines(hunks: readonly Hunk[]): number[] {
  return hunks.flatMap(({ newStart, newLines }) => Array.from({ length: newLines }, (_, index) => newStart + index));
}

/** Where a line of the new text stood in the old one; unset for a line that was added or rewritten. */
export function oldLine(hunks: readonly Hunk[], line: number): number | undefined {
  const hunk = lastStartingBy(hunks, line);
  if (!hunk) return line;
  const past = line - (hunk.newStart + hunk.newLines);
  return past < 0 ? undefined : hunk.oldStart + hunk.oldLines + past;
}

/** The hunks that undo these. */
export function reversed(hunks: readonly Hunk[]): Hunk[] {
  return hunks.map((hunk) => ({
    oldStart: hunk.newStart,
    oldLines: hunk.newLines,
    newStart: hunk.oldStart,
    newLines: hunk.oldLines,
  }));
}

/** A binary search, since a reformatted module has thousands of hunks and each of its annotations asks. */
function lastStartingBy(hunks: readonly Hunk[], line: number): Hunk | undefined {
  let low = 0;
  let high = hunks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((hunks[middle]?.newStart ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return hunks[low - 1];
}
