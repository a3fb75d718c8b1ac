import { applyEdits, distinctEdits, type Edit } from "../../python/edits.ts";
import type { Import, Module } from "../../python/model.ts";
import { readModule } from "../../python/read-module.ts";
import { importEdits, type NewImport } from "./import-edits.ts";
import { importsLeftUnused, removableImports } from "./unused-imports.ts";

/**
 * A claim's whole edits: those to the code, then those that add the imports that it needs and remove the ones that it
 * leaves unused. A name that was imported for checkers only moves out of its guard.
 */
export function withImports(module: Module, edits: readonly Edit[], added: readonly NewImport[] = []): Edit[] {
  const bound = new Set(added.map(({ source, name }) => name ?? source));
  const moved = removableImports(module, (name) => bound.has(name)).filter(({ binding }) => binding.typingOnly);
  const removed = new Set([...moved, ...importsLeftUnused(module, edits)].map(({ binding }) => binding));
  // A guard that goes may have been the last use of `TYPE_CHECKING`.
  if ([...removed].some(({ typingOnly }) => typingOnly)) {
    const all = [...edits, ...importEdits(module, added, removed)];
    for (const { binding } of importsLeftUnused(module, all)) removed.add(binding);
  }
  return [...edits, ...importEdits(module, added, removed)];
}

/**
 * The edits of several claims to one file as one set. Their imports are worked out anew, since together they may empty
 * a statement, take the last use of a name, or need one that one of them alone would remove.
 */
export function joinEdits(module: Module, claims: readonly (readonly Edit[])[]): Edit[] {
  const toCode = distinctEdits(claims.flat().filter((edit) => !isImportEdit(edit, module)));
  // Each takes a parse of the file, and most claims add the same few imports.
  const toImports = claims.map((edits) => edits.filter((edit) => isImportEdit(edit, module)));
  const distinct = new Map(toImports.map((edits) => [JSON.stringify(edits), edits]));
  const added = [...distinct.values()].flatMap((edits) => importsAddedBy(edits, module));
  return withImports(module, toCode, added);
}

export function isImportEdit({ start, end, text }: Edit, { imports }: Module): boolean {
  if (start === end && /^[\s;]*(from \S+ )?import /.test(text)) return true;
  const reach = start === end ? 1 : 0;
  return imports.some(({ statement }) => start - reach < statement.end && statement.start < end + reach);
}

function importsAddedBy(toImports: readonly Edit[], module: Module): NewImport[] {
  if (toImports.every(({ text }) => text === "")) return [];
  const keyOf = ({ name, target, source, conditional, scope }: Import) =>
    [name, target, source, conditional, scope.owner?.path].join(" ");
  const unmatched = module.imports.map(keyOf);
  const { imports } = readModule(module.index, module.file, applyEdits(module.text, toImports));
  return imports.flatMap((one) => {
    const at = unmatched.indexOf(keyOf(one));
    if (at >= 0) unmatched.splice(at, 1);
    return at >= 0 ? [] : { source: one.source, name: one.target === one.name ? undefined : one.name };
  });
}
