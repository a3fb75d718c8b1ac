import { join } from "node:path";
import { UserError } from "../errors.ts";
import type { GitFolder } from "../git/git.ts";
import { uncommittedFiles } from "../git/worktree.ts";
import { listed } from "../listing.ts";
import { isInside } from "../system/paths.ts";

/** Workers share the environment that these describe, and no checker reads them. */
const LEFT_BY_INSTALLING = /(^|\/)((uv|poetry|pdm|Pipfile)\.lock$|package-lock\.json$|[^/]+\.egg-info\/)/;

/** `ownPaths` are absolute: what we or the checker write, which must not make the next run fail. */
export async function requireCleanTree(repository: GitFolder, ownPaths: readonly string[]): Promise<void> {
  const files = (await uncommittedFiles(repository)).filter(
    (file) => !LEFT_BY_INSTALLING.test(file) && !ownPaths.some((own) => isInside(own, join(repository.root, file))),
  );
  if (files.length === 0) return;
  throw new UserError(
    `Parallel workers see only committed code, and these files are uncommitted or untracked:\n${listed(files)}\n` +
      "Commit, stash or ignore them; or carry them into the worktrees with --allow-dirty (the allow-dirty input); " +
      "or work in place with --jobs 1 (the jobs input).",
  );
}
