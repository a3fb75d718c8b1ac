import { applyEdits, distinctEdits, type Edit } from "../python/edits.ts";
import type { Finding } from "../results/model.ts";

type Editing = Pick<Finding, "edits">;

/** The edits of several findings in one text, as edits that do not overlap. Unset where two of them clash. */
export function joinedEdits(findings: readonly Editing[], text: string): Edit[] | undefined {
  const edits = distinctEdits(findings.flatMap(({ edits }) => edits.map((edit) => smallest(edit, text))));
  return edits.every(({ start }, index) => start >= (edits[index - 1]?.end ?? 0)) ? edits : undefined;
}

/** Without the words at either end that it leaves as they are, so that two edits of one annotation can both be made. */
function smallest({ start, end, text: replacement }: Edit, text: string): Edit {
  const wordsOf = (part: string) => part.match(/\p{ID_Continue}+|./gsu) ?? [];
  const [before, after] = [wordsOf(text.slice(start, end)), wordsOf(replacement)];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head += 1;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return {
    start: start + before.slice(0, head).join("").length,
    end: end - before.slice(before.length - tail).join("").length,
    text: after.slice(head, after.length - tail).join(""),
  };
}

/**
 * The line that these findings share, as it reads with all their edits. Unset where an edit reaches beyond it, as an
 * import does: a suggestion replaces the commented line and no other.
 */
export function suggestedLine(findings: readonly Finding[], text: string): string | undefined {
  const { span } = findings[0] ?? {};
  const edits = joinedEdits(findings, text);
  if (span === undefined || !edits?.length) return undefined;
  const start = text.slice(0, span.start).lastIndexOf("\n") + 1;
  const [line = ""] = text.slice(start).split(/\r?\n/, 1);
  const staysInLine = (edit: Edit) =>
    start <= edit.start && edit.end <= start + line.length && !/[\r\n]/.test(edit.text);
  if (span.end > start + line.length || line.includes("\r") || !edits.every(staysInLine)) return undefined;
  const moved = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  return applyEdits(line, moved).replace(/^\uFEFF/, "");
}
