import type { Project } from "../../project/project.ts";
import type { Edit } from "../../python/edits.ts";
import { partsOf } from "../../python/expression.ts";
import { textOf } from "../../python/model.ts";
import { bindingOf } from "../../python/names.ts";
import { existsInTime, isEvaluated, lineEndingOf } from "../../python/spelling.ts";
import { withImports } from "../edits/imports.ts";
import { writeType } from "../edits/write-type.ts";
import type { Weakening } from "./weakenings.ts";

/** The edits that restore the earlier annotation, with any import that went with it. Unset where that is not safe. */
export function putBack(weakening: Weakening, project: Project): readonly Edit[] | undefined {
  const { slot, earlier, span } = weakening;
  const { module } = slot.scope;
  const text = textOf(earlier.annotation, earlier.scope).replace(/\r?\n/g, lineEndingOf(module));
  const site = { ...slot, annotation: span };
  if (standsAsItWas(weakening)) return withImports(module, [withPrefix(weakening, text)]);
  const written = writeType(project, site, { text, from: earlier.scope });
  if ("refused" in written) return undefined;
  return written.edits.map((edit) => (edit.start === span.start ? withPrefix(weakening, written.text) : edit));
}

/** With the `:` or `->` that a removed annotation needs, and the spaces around the `=` of an annotated default. */
export function withPrefix({ slot, span: { start, end } }: Weakening, type: string): Edit {
  if (slot.annotation) return { start, end, text: type };
  if (slot.role === "return") return { start, end, text: ` -> ${type}` };
  const isTight = /^=\S/.test(slot.scope.module.text.slice(end, end + 2));
  return isTight ? { start, end: end + 1, text: `: ${type} = ` } : { start, end, text: `: ${type}` };
}

/** Its names are bound as well as they were, and Python evaluates it no more than it did. */
function standsAsItWas({ slot, earlier, span }: Weakening): boolean {
  const site = { ...slot, annotation: span };
  if (isEvaluated({ site, quoted: false }) && !isEvaluated({ site: earlier, quoted: false })) return false;
  const parts = partsOf(earlier.annotation);
  const inQuotes = new Set(parts.flatMap((part) => (part.kind === "string" ? partsOf(part) : [])));
  return parts.every((part) => {
    const [name] = part.kind === "name" ? part.parts : [];
    if (name === undefined) return true;
    const [then, now] = [bindingOf(name, earlier.scope, part.start), bindingOf(name, slot.scope, span.start)];
    if (!then || !now) return then === now;
    const isAsSure = (then.typingOnly || !now.typingOnly) && (then.conditional || !now.conditional);
    return isAsSure && existsInTime(now, { site, quoted: inQuotes.has(part) });
  });
}
