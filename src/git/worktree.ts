import { resolve } from "node:path";
import type { Environment } from "../system/processes.ts";
import { type GitFolder, git, nulSeparated, tryGit } from "./git.ts";

/** Inside a git hook these name the user's checkout, and would send a worktree's commands there. */
export function withoutGitLocation(env: Environment): Environment {
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, GIT_PREFIX, ...rest } = env;
  return rest;
}

/** The top of the checkout that holds this folder; unset where there is none, or it has no commit. */
export async function repositoryOf(folder: GitFolder): Promise<GitFolder | undefined> {
  const env = withoutGitLocation(folder.env);
  const { exitCode, stdout } = await tryGit({ root: folder.root, env }, ["rev-parse", "--show-cdup", "HEAD"]);
  return exitCode === 0 ? { root: resolve(folder.root, stdout.split("\n")[0] ?? ""), env } : undefined;
}

/** Registers an empty worktree of the current commit, whose index lists what the repository's does. */
export async function addWorktree(repository: GitFolder, path: string): Promise<void> {
  await git(repository, ["worktree", "add", "--quiet", "--detach", "--no-checkout", path, "HEAD"]);
  // For commands such as `mypy $(git ls-files '*.py')`.
  const entries = await git(repository, ["ls-files", "--stage", "-z"]);
  await git({ root: path, env: repository.env }, ["update-index", "-z", "--index-info"], entries);
}

export async function listWorktrees(folder: GitFolder): Promise<string[]> {
  const { stdout } = await tryGit(folder, ["worktree", "list", "--porcelain"]);
  return stdout.match(/(?<=^worktree ).+/gm) ?? [];
}

/** Not `git worktree prune`, which would also forget the user's own worktrees on a disk that is not mounted. */
export async function forgetWorktree(folder: GitFolder, path: string): Promise<void> {
  // Twice, for one that was still locked by `worktree add` when its run was killed.
  await tryGit(folder, ["worktree", "remove", "--force", "--force", path]);
}

/** Changed, staged, deleted and untracked files, from the top of the repository. */
export async function uncommittedFiles(repository: GitFolder): Promise<string[]> {
  const status = await git(repository, ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"]);
  return nulSeparated(status).map((entry) => entry.slice("XY ".length));
}

/** Tracked and untracked files that are not ignored. A submodule, or a repository inside this one, is one entry. */
export async function visibleFiles(folder: GitFolder): Promise<string[]> {
  return listFiles(folder, ["--cached", "--others", "--exclude-standard"]);
}

/** What is not tracked, ignored or not. A folder with nothing tracked is one entry. */
export async function untrackedEntries(folder: GitFolder): Promise<string[]> {
  return listFiles(folder, ["--others", "--directory"]);
}

async function listFiles(folder: GitFolder, options: readonly string[]): Promise<string[]> {
  const entries = nulSeparated(await git(folder, ["ls-files", "-z", ...options]));
  return [...new Set(entries.map((entry) => entry.replace(/\/$/, "")))];
}
