import { structuredPatch } from "diff";
import { contains, type LineRange, type Outline } from "./outline.ts";

/** A range of the original's lines, and how many lines longer it has become. An insertion ends before it starts. */
export interface Hunk extends LineRange {
  readonly growth: number;
  readonly lines: readonly string[];
}

/** A change to the annotations of a module, with any import that they need. */
export interface Change {
  readonly hunks: readonly Hunk[];
  readonly changesImports: boolean;
  /** Inside one self-contained body, elsewhere in one function that is called by `name`, or neither. */
  readonly place: "body" | "function" | "other";
  /** The word that users of the changed thing write. For `other` it is a guess, which can cost time but no verdict. */
  readonly name: string | undefined;
}

const NEW_IMPORT = /^\+(from \S+ )?import [\w., ]+\r?$|^\+\s*$/;
/** Python calls these without their names being written. */
const SPECIAL_NAME = /^_.*_$/;

export function changeOf(original: string, outline: Outline, changed: string): Change {
  const hunks = structuredPatch("", "", original, changed, "", "", { context: 0 }).hunks.map((hunk) => ({
    first: hunk.oldStart,
    last: hunk.oldStart + hunk.oldLines - 1,
    growth: hunk.newLines - hunk.oldLines,
    lines: hunk.lines,
  }));
  const edits = hunks.filter((hunk) => !isImport(hunk, outline));
  return { hunks, changesImports: edits.length < hunks.length, ...placeOf(edits, outline) };
}

function isImport(hunk: Hunk, { imports, functions }: Outline): boolean {
  if (functions.some((definition) => isStrictlyIn(definition, hunk))) return false;
  return hunk.lines.every((line) => NEW_IMPORT.test(line)) || imports.some((range) => isStrictlyIn(range, hunk));
}

function placeOf(edits: readonly Hunk[], { functions }: Outline): Pick<Change, "place" | "name"> {
  const holdsAll = (range: LineRange) => edits.length > 0 && edits.every((hunk) => isStrictlyIn(range, hunk));
  const around = functions.find(holdsAll);
  if (around?.selfContainedBody && holdsAll(around.selfContainedBody)) return { place: "body", name: undefined };
  const text = edits[0]?.lines[0] ?? "";
  const attribute = /^.\s*\w+\.(\w+)\s*:/.exec(text)?.[1];
  if (attribute || !around) return { place: "other", name: attribute ?? /^.\s*(\w+)\s*[:=]/.exec(text)?.[1] };
  if (SPECIAL_NAME.test(around.name)) return { place: "other", name: around.className };
  return { place: "function", name: around.name.normalize("NFKC") };
}

/** An insertion at the edge of a range is not in it. */
function isStrictlyIn(range: LineRange, hunk: Hunk): boolean {
  return contains(range, { first: Math.min(hunk.first, hunk.last), last: Math.max(hunk.first, hunk.last) });
}
