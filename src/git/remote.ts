import { UserError } from "../errors.ts";
import type { Environment } from "../system/processes.ts";
import { type GitFolder, type GitOutput, git, tryGit } from "./git.ts";
import { commitOf, isShallow } from "./history.ts";
import { INSTALL_GIT } from "./requirements.ts";

/** The repository on GitHub. */
export interface Remote {
  /** Such as `https://github.com`. */
  readonly server: string;
  /** `owner/name` */
  readonly repository: string;
  readonly token: string | undefined;
}

/** Holds the commit that `checkOut` left in a repository. */
const OWN_CHECKOUT_KEY = "typemut.checkout";

/** Makes a depth-1 checkout of one commit, as actions/checkout does, but stores no credentials. */
export async function checkOut(folder: GitFolder, remote: Remote, commit: string): Promise<void> {
  await git(folder, ["init", "--quiet"]);
  await git(folder, ["config", "remote.origin.url", urlOf(remote)]);
  const isEmpty = (await commitOf(folder, "HEAD")) === undefined;
  if (isEmpty) await git(folder, ["config", OWN_CHECKOUT_KEY, "none"]);
  const fetched = await fetch(folder, remote, isEmpty ? ["--depth=1"] : await depthOption(folder), [commit]);
  if (fetched.exitCode !== 0) throw cannotFetch(remote, [commit], fetched);
  const { exitCode, stderr } = await tryGit(folder, ["checkout", "--quiet", "--detach", commit]);
  if (exitCode !== 0) {
    const advice = stderr.includes("untracked working tree files") ? `\n${INSTALL_GIT}` : "";
    throw new UserError(`git checkout failed in ${folder.root}: ${stderr.trim()}${advice}`);
  }
  await git(folder, ["config", OWN_CHECKOUT_KEY, commit]);
}

/** The commit of a checkout that `checkOut` made, or `none` if it failed; unset once anything else has moved it. */
export async function ownCheckout(folder: GitFolder): Promise<string | undefined> {
  const recorded = (await tryGit(folder, ["config", OWN_CHECKOUT_KEY])).stdout.trim();
  return recorded && recorded === ((await commitOf(folder, "HEAD")) ?? "none") ? recorded : undefined;
}

/** Fetches those of these commits that the clone lacks. */
export async function requireCommits(folder: GitFolder, remote: Remote, commits: readonly string[]): Promise<void> {
  const found = await Promise.all(commits.map((commit) => commitOf(folder, commit)));
  const missing = commits.filter((_, index) => found[index] === undefined);
  if (missing.length === 0) return;
  const fetched = await fetch(folder, remote, await depthOption(folder), missing);
  if (fetched.exitCode !== 0) throw cannotFetch(remote, missing, fetched);
}

/** The commit that a branch, tag or commit stands for, here or else on the remote; unset where neither has it. */
export async function findCommit(folder: GitFolder, remote: Remote, name: string): Promise<string | undefined> {
  const local = (await commitOf(folder, name)) ?? (await commitOf(folder, `origin/${name}`));
  if (local !== undefined) return local;
  // A colon or a star would make it a refspec, which writes refs.
  if (/[:*]/.test(name)) return undefined;
  const fetched = await fetch(folder, remote, await depthOption(folder), [name.replace(/^origin\//, "")]);
  return fetched.exitCode === 0 ? commitOf(folder, "FETCH_HEAD") : undefined;
}

/** Gives a shallow clone the whole history behind these commits. */
export async function fetchHistory(folder: GitFolder, remote: Remote, commits: readonly string[]): Promise<void> {
  const fetched = await fetch(folder, remote, ["--unshallow"], commits);
  if (fetched.exitCode !== 0) throw cannotFetch(remote, commits, fetched);
}

/** Any depth would turn a full clone into a shallow one. */
async function depthOption(folder: GitFolder): Promise<string[]> {
  return (await isShallow(folder)) ? ["--depth=1"] : [];
}

async function fetch(
  folder: GitFolder,
  remote: Remote,
  options: readonly string[],
  names: readonly string[],
): Promise<GitOutput> {
  const origin = await tryGit(folder, ["remote", "get-url", "origin"]);
  const source = origin.exitCode === 0 ? "origin" : urlOf(remote);
  const env = await withToken(folder, remote);
  const quiet = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
  return tryGit({ root: folder.root, env }, ["fetch", ...quiet, ...options, "--", source, ...names]);
}

/**
 * The environment in which git can reach the remote, as a partial clone does by itself for each file that it lacks.
 * The token is in no file and on no command line.
 */
export async function withToken(folder: GitFolder, { server, token }: Remote): Promise<Environment> {
  const persisted = await tryGit(folder, ["config", "--get-urlmatch", "http.extraheader", `${server}/`]);
  // GitHub refuses a second Authorization header beside the one that actions/checkout left.
  if (token === undefined || /^authorization:/i.test(persisted.stdout)) return folder.env;
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
  // What `git -c` sets. GIT_CONFIG_COUNT, which is documented, came only with 2.31.
  const settings = [folder.env.GIT_CONFIG_PARAMETERS, `'http.${server}/.extraheader=${header}'`];
  return { ...folder.env, GIT_CONFIG_PARAMETERS: settings.filter(Boolean).join(" ") };
}

function urlOf({ server, repository }: Remote): string {
  return `${server}/${repository}`;
}

function cannotFetch(remote: Remote, commits: readonly string[], { stderr }: GitOutput): UserError {
  return new UserError(
    `Cannot fetch ${commits.join(" and ")} from ${remote.repository}: ${stderr.trim()}\n` +
      "Give the job contents: read, or use actions/checkout with fetch-depth: 0 before this step.",
  );
}
