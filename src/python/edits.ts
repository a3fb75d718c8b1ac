import type { Span } from "./expression.ts";

/** Replaces a span of a file's text. */
export interface Edit extends Span {
  readonly text: string;
}

export interface FileEdit extends Edit {
  /** From the project root, with `/`. */
  readonly file: string;
}

/** A mutant's or a finding's edits, each with its file. */
export function fileEditsOf({ file, edits }: { readonly file: string; readonly edits: readonly Edit[] }): FileEdit[] {
  return edits.map((edit) => ({ ...edit, file }));
}

/** Applies edits that do not overlap, each placed by its offsets in the original text. Equal ones count once. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let edited = "";
  let position = 0;
  for (const edit of distinctEdits(edits)) {
    edited += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return edited + text.slice(position);
}

/** In the order of the text. Two changes can add the same import. */
export function distinctEdits(edits: readonly Edit[]): Edit[] {
  const distinct = new Map(edits.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit]));
  return [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end);
}
