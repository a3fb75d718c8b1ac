import { oldLine } from "../git/line-map.ts";
import { memo } from "../memo.ts";
import type { Span } from "../python/expression.ts";
import { Lines } from "../python/lines.ts";
import { cite } from "./evidence.ts";
import type { Evidence, Results } from "./model.ts";

// From the texts that were checked to what a reader sees. Under the action that is the pull request's head, whose line
// numbers can differ from those of the test merge in the checkout.

export interface Position {
  readonly line: number;
  /** From 1, in UTF-16 units. */
  readonly column: number;
  /** The whole line, without its ending or a BOM. */
  readonly source: string;
  readonly onChangedLine: boolean;
}

const linesOf = memo(({ text, changedLines }: Results["files"][string]) => ({
  lines: new Lines(text, changedLines ? "git" : "python"),
  changed: new Set(changedLines),
}));

/** Unset where the results lack the file, or only the base branch has that line. */
export function locate(results: Results, file: string, span: Span): Position | undefined {
  const stored = Object.hasOwn(results.files, file) ? results.files[file] : undefined;
  if (stored === undefined) return undefined;
  const { lines, changed } = linesOf(stored);
  const first = lines.numberAt(span.start);
  const line = headLine(results, file, first);
  if (line === undefined) return undefined;
  const withoutBom = (text: string) => text.replace(/^\uFEFF/, "");
  return {
    line,
    column: withoutBom(stored.text.slice(lines.startOf(first), span.start)).length + 1,
    source: withoutBom(lines.textOf(first)).replace(/\r?\n?$/, ""),
    onChangedLine: lines.numbersOf(span).some((number) => changed.has(number)),
  };
}

function headLine({ shifts }: Results, file: string, line: number): number | undefined {
  return oldLine(shifts?.[file] ?? [], line);
}

/** A text and the evidence that it cites. What only the base branch has keeps its number there, and gets no link. */
export function inHeadLines(results: Results, text: string, evidence: readonly Evidence[]) {
  const lines = new Map(evidence.map((item) => [cite(item), headLine(results, item.file, item.line)]));
  const files = [...new Set(evidence.map(({ file }) => file))].sort((a, b) => b.length - a.length);
  return {
    text: text.replace(/:(\d+)/g, (written, line, at: number) => {
      const file = files.find((candidate) => text.endsWith(candidate, at)) ?? "";
      const moved = lines.get(cite({ file, line }));
      return moved === undefined ? written : `:${moved}`;
    }),
    evidence: evidence.flatMap((item) => {
      const line = lines.get(cite(item));
      return line === undefined ? [] : { ...item, line };
    }),
  };
}
