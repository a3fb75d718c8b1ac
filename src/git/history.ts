import { type GitFolder, git, tryGit } from "./git.ts";

/** The commit that a name stands for; unset where this clone does not have it. */
export async function commitOf(folder: GitFolder, name: string): Promise<string | undefined> {
  // A partial clone would fetch a missing one by itself, with all its history.
  const here = { root: folder.root, env: { ...folder.env, GIT_NO_LAZY_FETCH: "1" } };
  const { stdout } = await tryGit(here, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${name}^{commit}`]);
  return stdout.trim() || undefined;
}

/** Read from the commit itself, since a shallow clone hides them from `HEAD^`. */
export async function parentsOf(folder: GitFolder, commit: string): Promise<string[]> {
  const { stdout } = await tryGit(folder, ["cat-file", "commit", commit]);
  const [header = ""] = stdout.split("\n\n");
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}

/** The newest commit that `head` shares with any of `bases`. */
export async function mergeBase(folder: GitFolder, head: string, bases: string[]): Promise<string | undefined> {
  const { stdout } = await tryGit(folder, ["merge-base", head, ...bases]);
  return stdout.trim() || undefined;
}

export async function isAncestor(folder: GitFolder, ancestor: string, commit: string): Promise<boolean> {
  return (await tryGit(folder, ["merge-base", "--is-ancestor", ancestor, commit])).exitCode === 0;
}

export async function isShallow(folder: GitFolder): Promise<boolean> {
  return (await git(folder, ["rev-parse", "--is-shallow-repository"])).trim() === "true";
}
