import { firstFew } from "../listing.ts";
import type { Module } from "../python/model.ts";
import type { Mutant } from "../results/model.ts";

/** Enough to get past a licence. */
const OPENING_LINES = 20;
const GENERATORS_MARK = /@generated\b|\bdo not edit\b|^#\s*(auto(matically)?[- ]?)?generated (by|from)\b/im;

/** Advice to leave out files that a program writes. They are still mutated, since the mark is only a convention. */
export function generatedFileNotices(modules: readonly Module[], mutants: readonly Mutant[]): string[] {
  const mutated = new Set(mutants.map(({ file }) => file));
  const files = modules.filter((module) => mutated.has(module.file) && saysGenerated(module)).map(({ file }) => file);
  if (files.length === 0) return [];
  return [
    `Generated code is being mutated: ${firstFew(files)}. ` +
      'Add it to "excluded-modules" if nobody edits its annotations.',
  ];
}

function saysGenerated({ text, lines }: Module): boolean {
  return GENERATORS_MARK.test(text.slice(0, lines.startOf(OPENING_LINES + 1)).replace(/^\uFEFF/, ""));
}
