import type { Report } from "../dialect.ts";
import { changedErrors, type KnownError } from "../known-errors.ts";
import type { Hunk } from "./change.ts";
import type { Outline } from "./outline.ts";
import { contains, type LineRange, overlap } from "./pieces.ts";

/** A module with some self-contained bodies emptied, which is quicker to check. Every line keeps its number. */
export interface Excerpt {
  readonly text: string;
  /** Of the excerpt's reports, those that the whole module would get too and that its baseline does not excuse. */
  newErrors(reports: readonly Report[], known: readonly KnownError[]): Report[];
  /** Whether something looks unused in the excerpt, which only the whole module can settle. */
  needsWholeModule(reports: readonly Report[]): boolean;
}

/** Keeps the functions that the hunks touch, and those with one of `mentions`. `outline` is from before them. */
export function excerptOf(
  text: string,
  outline: Outline,
  mentions: readonly string[],
  hunks: readonly Hunk[],
): Excerpt {
  const moved = ({ first, last }: LineRange): LineRange => {
    const shift = hunks.reduce((sum, hunk) => sum + (hunk.last < first ? hunk.growth : 0), 0);
    return { first: first + shift, last: last + shift };
  };
  const lines = text.split("\n");
  const emptied: LineRange[] = [];
  for (const definition of outline.functions) {
    const body = definition.selfContainedBody;
    if (!body || hunks.some((hunk) => overlap(hunk, definition))) continue;
    if (mentions.some((mention) => definition.mentions.has(mention))) continue;
    const { first, last } = moved(body);
    // Unlike `...` or `pass`, this does not make a method look abstract.
    lines[first - 1] = `${/^\s*/.exec(lines[first - 1] ?? "")?.[0]}raise`;
    lines.fill("", first, last);
    emptied.push(moved(definition));
  }
  return {
    text: lines.join("\n"),
    newErrors: (reports, known) =>
      changedErrors(
        outside(emptied, reports).filter((report) => !isAboutUse(report)),
        known,
      ),
    needsWholeModule: (reports) => outside(emptied, reports).some(isAboutUse),
  };
}

function outside(ranges: readonly LineRange[], reports: readonly Report[]): Report[] {
  return reports.filter(({ line }) => !ranges.some((range) => contains(range, { first: line, last: line })));
}

/** Emptied bodies no longer use the module's imports and private names. */
function isAboutUse({ code }: Report): boolean {
  return /^reportUnused(Import|Class|Function|Variable)$/.test(code);
}
