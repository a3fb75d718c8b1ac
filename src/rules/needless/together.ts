import type { FileEdit } from "../../python/edits.ts";
import type { Span } from "../../python/expression.ts";
import type { Module } from "../../python/model.ts";
import { errorsWith, type Inquiry } from "../proof/probes.ts";

/** Those whose edits the checker passes. One question is enough where it passes them all; else they are halved. */
export async function passingAmong<T>(
  candidates: readonly T[],
  editsOf: (some: readonly T[]) => FileEdit[],
  inquiry: Inquiry,
): Promise<T[]> {
  if (candidates.length === 0 || inquiry.isOver()) return [];
  const answer = await inquiry.judge.try(editsOf(candidates));
  if (answer.is === "passed") return [...candidates];
  if (answer.is === "inconclusive" || candidates.length === 1) return [];
  const half = Math.ceil(candidates.length / 2);
  const halves = [candidates.slice(0, half), candidates.slice(half)];
  return (await Promise.all(halves.map((some) => passingAmong(some, editsOf, inquiry)))).flat();
}

/**
 * The same for edits that move no line, and that fail on their own lines if at all: most are sorted out by where the
 * errors of one question lie.
 */
export async function passingInPlace<T>(
  candidates: readonly T[],
  editsOf: (some: readonly T[]) => FileEdit[],
  placeOf: (candidate: T) => Span & { readonly module: Module },
  inquiry: Inquiry,
): Promise<T[]> {
  if (candidates.length === 0) return [];
  const answer = await errorsWith(editsOf(candidates), inquiry, "edited-files");
  if (answer.is === "unanswered") return [];
  const faulty = new Set(answer.errors.map(({ file, line }) => `${line}:${file}`));
  const rest = candidates.filter((candidate) => {
    const { module, start, end } = placeOf(candidate);
    return !module.lines.numbersOf({ start, end }).some((line) => faulty.has(`${line}:${module.file}`));
  });
  if (faulty.size === 0) return rest;
  // One step of the command may have hidden the errors of the next.
  if (rest.length < candidates.length) return passingInPlace(rest, editsOf, placeOf, inquiry);
  return passingAmong(rest, editsOf, inquiry);
}
