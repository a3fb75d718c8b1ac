import { parsePatch } from "diff";
import { type GitFolder, git } from "./git.ts";
import type { Hunk } from "./line-map.ts";

/** Paths are from the top of the repository. An added file has no old path, and a deleted one no new path. */
export interface FileDiff {
  readonly oldPath: string | undefined;
  readonly newPath: string | undefined;
  readonly hunks: readonly Hunk[];
}

/** Nothing else is mutated, and the diff of a lock file or a data set can be huge. */
export const SOURCE_PATHSPECS = ["*.py", "*.pyi"];

const OPTIONS = [
  "--patch",
  "--unified=0",
  "--find-renames",
  // A file marked `-diff` in .gitattributes still has lines.
  "--text",
  "--ignore-submodules",
  "--indent-heuristic",
];

/** Compares two commits, or one with the working tree. These plumbing commands ignore the user's diff settings. */
export async function diffSources(folder: GitFolder, from: string, to?: string): Promise<FileDiff[]> {
  const command = to === undefined ? ["diff-index", ...OPTIONS, from] : ["diff-tree", "-r", ...OPTIONS, from, to];
  // The whole repository, so that a file moved into the project is seen as moved.
  const pathspecs = SOURCE_PATHSPECS.map((pathspec) => `:(top)${pathspec}`);
  // GIT_DIFF_OPTS would beat --unified.
  const env = { ...folder.env, GIT_DIFF_OPTS: undefined };
  const patch = await git({ root: folder.root, env }, [...command, "--", ...pathspecs]);
  return parsePatch(patch)
    .filter((file) => file.isGit)
    .map((file) => ({
      oldPath: file.isCreate ? undefined : file.oldFileName?.slice("a/".length),
      newPath: file.isDelete ? undefined : file.newFileName?.slice("b/".length),
      hunks: file.hunks.map(({ oldStart, oldLines, newStart, newLines }) => ({
        oldStart,
        oldLines,
        newStart,
        newLines,
      })),
    }));
}
