import { posix } from "node:path";
import stringWidth from "string-width";
import { MATTER_OF_TASTE } from "../config/rules.ts";
import { patchLines } from "../findings/source-lines.ts";
import { inert } from "../log.ts";
import type { Span } from "../python/expression.ts";
import type { Finding, Results } from "../results/model.ts";
import { locate } from "../results/positions.ts";
import { oneLine } from "./markdown.ts";

// The parts of a finding that several formats show. Whatever the results hold, each is short and free of control codes.

export const MAX_MESSAGE_LENGTH = 2000;
const MAX_DIFF_LINES = 24;

export function placeOfFinding({ file, line, column }: Finding): string {
  return `${oneLine(file)}:${line}:${column}`;
}

export function isMatterOfTaste({ rule }: Pick<Finding, "rule">): boolean {
  return rule === MATTER_OF_TASTE;
}

/** As GitHub names a file: from the top of the repository. */
export function repositoryPath(results: Results, file: string): string {
  return posix.join(results.plan?.directory ?? ".", results.files[file]?.headPath ?? file).toWellFormed();
}

export interface Region {
  readonly startLine: number;
  readonly startColumn: number;
  readonly endLine: number;
  /** Just past the end. */
  readonly endColumn: number;
}

export function regionOfSpan(results: Results, file: string, { start, end }: Span): Region | undefined {
  const [first, last] = [start, end].map((offset) => locate(results, file, { start: offset, end: offset }));
  if (!first || !last || end < start) return undefined;
  return { startLine: first.line, startColumn: first.column, endLine: last.line, endColumn: last.column };
}

/** One character, where the results do not say how far it reaches. */
export function regionOf({ file, line, column, span }: Finding, results: Results): Region {
  const region = span && span.end > span.start ? regionOfSpan(results, file, span) : undefined;
  if (region?.startLine === line) return region;
  return { startLine: line, startColumn: column, endLine: line, endColumn: column + 1 };
}

/** A line of source, and under it the carets that mark the finding's place, both cut to `width` columns. */
export function markedSource(finding: Finding, results: Results, width: number): string[] {
  const { file, span, source } = finding;
  const position = span && span.end > span.start ? locate(results, file, span) : undefined;
  if (!span || position?.line !== finding.line) return source === "" ? [] : [cutEnd(codeLine(source), width)];
  const start = position.column - 1;
  const end = start + span.end - span.start;
  const marked = cutEnd(codeLine(position.source.slice(start, end)), width - 2);
  const [head, tail] = [codeLine(position.source.slice(0, start)).trimStart(), codeLine(position.source.slice(end))];
  const room = width - stringWidth(marked);
  const before = cutStart(head, room - Math.min(stringWidth(cutEnd(tail, width)), Math.floor(room / 2)));
  const after = cutEnd(tail, room - stringWidth(before));
  return [before + marked + after, " ".repeat(stringWidth(before)) + "^".repeat(Math.max(1, stringWidth(marked)))];
}

/** The lines that its patch removes and adds, each with its sign. A line wider than `width` is cut around its change. */
export function changedLines({ patch = "" }: Finding, width: number): string[] {
  const all = patchLines(patch).filter((line) => /^[+-]/.test(line));
  const lines = all
    .slice(0, MAX_DIFF_LINES)
    .map((line) => ({ sign: line[0], code: codeLine(line.slice(1)).trimEnd() }));
  const indent = Math.min(...lines.flatMap(({ code }) => (code === "" ? [] : code.search(/\S/))));
  const allFit = lines.every(({ code }) => stringWidth(code) - indent <= width - 2);
  const shown = lines.map(({ sign, code }) => {
    const same = Math.max(indent, ...lines.map((other) => (other.sign === sign ? 0 : sharedStart(code, other.code))));
    const head = cutStart(code.slice(indent, same), allFit ? width : width / 2);
    return `${sign} ${cutEnd(head + code.slice(same), width - 2)}`.trimEnd();
  });
  return all.length > lines.length ? [...shown, `… and ${all.length - lines.length} more lines`] : shown;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length += 1;
  return length;
}

/** Unlike `oneLine`, it keeps the spacing. */
export function codeLine(text: string): string {
  const spaced = text.replace(/^\uFEFF|\r$/g, "").replaceAll("\t", "    ");
  return inert(spaced.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\uFFFD"));
}

/** How many of these characters fit into `width` columns. */
export function fitting(characters: readonly string[], width: number): number {
  let used = 0;
  const over = characters.findIndex((character) => {
    used += Math.max(1, stringWidth(character));
    return used > width;
  });
  return over < 0 ? characters.length : over;
}

function cutEnd(text: string, width: number): string {
  return cut([...text], width).join("");
}

function cutStart(text: string, width: number): string {
  return cut([...text].reverse(), width)
    .reverse()
    .join("");
}

function cut(characters: string[], width: number): string[] {
  if (fitting(characters, width) === characters.length) return characters;
  return [...characters.slice(0, fitting(characters, width - 1)), "…"];
}
