import { groupBy } from "../../groups.ts";
import { type Edit, type FileEdit, fileEditsOf } from "../../python/edits.ts";
import type { Module } from "../../python/model.ts";
import { joinEdits } from "../edits/imports.ts";

/** The edits that a claim would suggest, imports included. */
export interface Proposal {
  readonly module: Module;
  readonly edits: readonly Edit[];
}

/** To try them in one question. */
export function editsOfAll(proposals: readonly Proposal[]): FileEdit[] {
  return [...groupBy(proposals, ({ module }) => module)].flatMap(([module, own]) =>
    fileEditsOf({
      file: module.file,
      edits: joinEdits(
        module,
        own.map(({ edits }) => edits),
      ),
    }),
  );
}
