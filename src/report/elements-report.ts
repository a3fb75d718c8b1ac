import type { FileResult, MutantResult, MutantStatus, MutationTestResult } from "mutation-testing-report-schema";
import { sourceLineOf } from "../findings/source-lines.ts";
import { byFile } from "../groups.ts";
import { errorLine } from "../listing.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { Finding, Mutant, Results, Status } from "../results/model.ts";
import { placeName } from "../results/place-name.ts";

/**
 * The viewer counts `Timeout` as a kill and `NoCoverage` as a survivor. Ours count as neither, so they take statuses
 * that it leaves out, and the page shows the same score as every other report.
 */
const STATUS: Record<Status, MutantStatus> = {
  killed: "Killed",
  survived: "Survived",
  error: "CompileError",
  timeout: "RuntimeError",
  unchecked: "Ignored",
  pending: "Pending",
};

/** A made-up file stays small whatever line numbers the results claim. */
const MAX_SKETCH_LINES = 100_000;

type Location = MutantResult["location"];

/** The results in the report schema of mutation-testing-elements. */
export function elementsReport(results: Results, findings: readonly Finding[]): MutationTestResult {
  const advice = new Map(findings.flatMap(({ mutants, message }) => mutants.map((id) => [id, message])));
  const files = [...byFile(results.mutants)].map(([file, mutants]) => [
    file,
    fileResult(mutants, results.files[file]?.text ?? sketchOf(mutants), advice),
  ]);
  return { schemaVersion: "2", thresholds: { high: 80, low: 60 }, files: Object.fromEntries(files) };
}

function fileResult(mutants: readonly Mutant[], source: string, advice: ReadonlyMap<string, string>): FileResult {
  const lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const positionOf = (offset: number) => {
    const line = linesUpTo(lineStarts, offset);
    return { line, column: offset - (lineStarts[line - 1] ?? 0) + 1 };
  };
  const results = mutants.map((mutant) => {
    const { start, end, text } = annotationEditOf(mutant) ?? guessEdit(mutant, source, lineStarts);
    const location = { start: positionOf(start), end: positionOf(end) };
    return { ...mutantResult(mutant, text, location), statusReason: advice.get(mutant.id) ?? checkerOutput(mutant) };
  });
  return { language: "python", source, mutants: results };
}

function mutantResult(mutant: Mutant, replacement: string, location: Location): MutantResult {
  const { id, operator, status, place, original, mutated } = mutant;
  return {
    id,
    mutatorName: operator,
    status: STATUS[status],
    location,
    replacement,
    description: `${place ? `${placeName(place, (name) => name)}: ` : ""}${original} → ${mutated}`,
  };
}

function checkerOutput({ status, errors = [], note, heldBack }: Mutant): string {
  const lines = errors.map(errorLine);
  if (note) lines.push(note);
  if (heldBack?.why) lines.push(`That is no finding: ${heldBack.why}.`);
  if (status === "survived") return ["The checker still passes.", ...lines].join("\n");
  return status === "killed" && lines.length > 0 ? lines.join("\n") : [`Status: ${status}.`, ...lines].join("\n");
}

/** How many lines start at or before `offset`. */
function linesUpTo(lineStarts: readonly number[], offset: number): number {
  let [low, high] = [0, lineStarts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lineStarts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For results that hold no source: the mutated lines at their numbers, and nothing between them. */
function sketchOf(mutants: readonly Mutant[]): string {
  const lines: string[] = [];
  for (const mutant of mutants)
    lines[Math.min(mutant.line, MAX_SKETCH_LINES) - 1] = sourceLineOf(mutant) || mutant.original;
  return lines.join("\n");
}

/** For results that hold no offsets: the annotation's text on its line, else that whole line. */
function guessEdit({ line, original, mutated }: Mutant, source: string, lineStarts: readonly number[]) {
  const index = Math.min(line, lineStarts.length) - 1;
  const lineStart = lineStarts[index] ?? 0;
  const lineEnd = (lineStarts[index + 1] ?? source.length + 1) - 1;
  const column = source.slice(lineStart, lineEnd).indexOf(original);
  if (column < 0) return { start: lineStart, end: lineEnd, text: mutated };
  return { start: lineStart + column, end: lineStart + column + original.length, text: mutated };
}
