import { join } from "node:path";
import { createTwoFilesPatch, diffLines, FILE_HEADERS_ONLY } from "diff";
import { UserError } from "../errors.ts";
import type { Changes } from "../git/file-change.ts";
import { listed } from "../listing.ts";
import type { Texts } from "../sandbox/tree.ts";
import { leadsOutside } from "../system/paths.ts";
import { writeWhole } from "../system/safe-write.ts";
import { textOnDisk } from "../system/text-file.ts";

/** One file's text before and after some edits. */
export interface Rewrite {
  readonly file: string;
  readonly before: string;
  readonly after: string;
}

/** These rewrites, one after the other, as one for each file that ends up different. */
export function inOneStep(rewrites: readonly Rewrite[]): Rewrite[] {
  const whole = new Map<string, Rewrite>();
  for (const one of rewrites) whole.set(one.file, { ...one, before: (whole.get(one.file) ?? one).before });
  return [...whole.values()].filter(({ before, after }) => before !== after).sort((a, b) => (a.file < b.file ? -1 : 1));
}

export function textsAfter(rewrites: readonly Rewrite[]): Texts {
  return new Map(rewrites.map(({ file, after }) => [file, after]));
}

/** Writes all or none, since the command passed with them together. It never waits, so no signal comes in between. */
export function writeAll(root: string, rewrites: readonly Rewrite[]): void {
  const changed = rewrites.filter(
    ({ file, before }) => leadsOutside(root, file) || textOnDisk(join(root, file)) !== before,
  );
  if (changed.length > 0) {
    throw new UserError(
      `These files have changed since they were read, so the edits that were to follow are not written:\n` +
        `${listed(changed.map(({ file }) => file))}\nRun "fix" again.`,
    );
  }
  const write = (file: string, text: string) =>
    writeWhole(join(root, file), text, { what: "the edits to", advice: "Make it writable, or use --diff." });
  rewrites.forEach(({ file, after }, index) => {
    try {
      write(file, after);
    } catch (error) {
      for (const written of rewrites.slice(0, index)) write(written.file, written.before);
      throw error;
    }
  });
}

/** A patch that `git apply` takes in the project root. */
export function patchOf({ file, before, after }: Rewrite): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, options);
}

/** The user's changes in the new line numbers. Asking git again would count our edits among them, and widen the scope. */
export function changesAfter(changes: Changes, rewrites: readonly Rewrite[]): Changes {
  const rewriteOf = new Map(rewrites.map((rewrite) => [rewrite.file, rewrite]));
  const files = changes.files.map((change) => {
    const rewrite = rewriteOf.get(change.path);
    return rewrite ? { ...change, changedLines: linesAfter(change.changedLines, rewrite) } : change;
  });
  return { ...changes, files };
}

/** Lines that replace others are among these if one of the others was. */
function linesAfter(lines: ReadonlySet<number>, { before, after }: Rewrite): Set<number> {
  const moved = new Set<number>();
  let [oldLine, newLine, replacesOne] = [1, 1, false];
  for (const { added, removed, count } of diffLines(before, after)) {
    for (let step = 0; step < count; step++) {
      const isAmong: boolean = added ? replacesOne : lines.has(oldLine++);
      if (removed) replacesOne ||= isAmong;
      else if (isAmong) moved.add(newLine);
      if (!removed) newLine++;
    }
    if (!removed) replacesOne = false;
  }
  return moved;
}
