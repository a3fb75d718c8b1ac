import { randomBytes } from "node:crypto";
import { mkdirSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import type { GitFolder } from "../git/git.ts";
import { forgetWorktree, listWorktrees } from "../git/worktree.ts";
import type { Log } from "../log.ts";
import { isInside } from "../system/paths.ts";
import { writeJournal } from "./journal.ts";

const SCRATCH_NAME = /^typemut-[0-9a-f]{12}$/;

/** Makes the temporary folder for one run's worktrees. */
export function makeScratch(root: string): string {
  try {
    const scratch = join(realpathSync.native(tmpdir()), `typemut-${randomBytes(6).toString("hex")}`);
    writeJournal(root, { files: [], scratch });
    mkdirSync(scratch, { mode: 0o700 });
    return scratch;
  } catch (error) {
    throw new UserError(`Cannot make a folder for the worktrees: ${messageOf(error)}. Set TMPDIR, or use one job.`);
  }
}

export async function removeScratch(project: GitFolder, scratch: string, log: Log): Promise<void> {
  // The path can come from a journal, which is only a file in the project.
  if (!SCRATCH_NAME.test(basename(scratch))) return;
  try {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    log.warn(`Cannot remove the temporary folder ${scratch}: ${messageOf(error)}. Delete it by hand.`);
  }
  for (const path of await listWorktrees(project)) {
    if (isInside(scratch, path)) await forgetWorktree(project, path);
  }
}
