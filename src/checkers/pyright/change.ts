import { structuredPatch } from "diff";
import { ANYTHING, type Carrier } from "./carrier.ts";
import type { Outline } from "./outline.ts";
import { contains, type LineRange, overlap } from "./pieces.ts";

/** A range of the original's lines, and how many lines longer it has become. An insertion ends before it starts. */
export interface Hunk extends LineRange {
  readonly growth: number;
  readonly lines: readonly string[];
}

/** A change to the annotations of a module, with any import that they need. */
export interface Change {
  readonly hunks: readonly Hunk[];
  readonly changesImports: boolean;
  /** Those that it edits. There are none for a change that stays inside a function. */
  readonly carriers: readonly Carrier[];
}

const NEW_IMPORT = /^\+(from \S+ )?import [\w., ]+\r?$|^\+\s*$/;
const UNKNOWN: Carrier = { from: [], to: [ANYTHING] };

export function hunksOf(original: string, changed: string): Hunk[] {
  return structuredPatch("", "", original, changed, "", "", { context: 0 }).hunks.map((hunk) => ({
    first: hunk.oldStart,
    last: hunk.oldStart + hunk.oldLines - 1,
    growth: hunk.newLines - hunk.oldLines,
    lines: hunk.lines,
  }));
}

export function changeOf(original: string, outline: Outline, changed: string): Change {
  const hunks = hunksOf(original, changed);
  const edits = hunks.filter((hunk) => !isImport(hunk, outline));
  return {
    hunks,
    changesImports: edits.length < hunks.length || edits.some(({ lines }) => /\bimport\b/.test(lines.join())),
    carriers: edits.length === 0 ? [UNKNOWN] : edits.flatMap((hunk) => editedBy(hunk, outline)),
  };
}

function isImport(hunk: Hunk, { imports, functions }: Outline): boolean {
  const holdsIt = (range: LineRange) => contains(range, spanOf(hunk));
  return !functions.some(holdsIt) && (hunk.lines.every((line) => NEW_IMPORT.test(line)) || imports.some(holdsIt));
}

function editedBy(hunk: Hunk, { functions, carriers }: Outline): Carrier[] {
  const span = spanOf(hunk);
  const holdsIt = (range: LineRange | undefined) => range !== undefined && contains(range, span);
  const edited = carriers.filter(({ lines, except }) => lines && overlap(lines, span) && !except?.some(holdsIt));
  return functions.some(holdsIt) || edited.some(({ lines }) => holdsIt(lines)) ? edited : [...edited, UNKNOWN];
}

/** An insertion spans the lines on both sides, so one at the edge of a range is not in it. */
function spanOf({ first, last }: Hunk): LineRange {
  return { first: Math.min(first, last), last: Math.max(first, last) };
}
