import { parsePatch } from "diff";
import type { Mutant } from "../results/model.ts";

/** The trimmed line on which the mutation starts. */
export function sourceLineOf({ excerpt, patch, original }: Mutant): string {
  if (excerpt) return excerpt.source;
  const removed = patchLines(patch).flatMap((line) => (line.startsWith("-") ? line.slice(1) : []));
  const [opening = ""] = original.split(/\r?\n/);
  // An import that the patch extends is removed too, and comes first.
  return (removed.findLast((line) => line.includes(opening)) ?? removed[0] ?? "").trim();
}

/** The lines of a patch's hunks, each with its sign; none where it is not a unified diff. */
export function patchLines(patch: string): string[] {
  try {
    return parsePatch(patch).flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines));
  } catch {
    return [];
  }
}

/** How often each trimmed line occurs in a text, under the name that `nameOf` gives it. */
export function countLines(text: string, nameOf = (line: string) => line): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of text.split("\n")) {
    const name = nameOf(line.trim());
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}
