import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "../config/settings.ts";
import { UserError } from "../errors.ts";
import type { CommitRange } from "../git/changes.ts";
import type { GitFolder } from "../git/git.ts";
import { commitOf, isAncestor, isShallow, mergeBase, parentsOf } from "../git/history.ts";
import { checkOut, fetchHistory, findCommit, type Remote, requireCommits } from "../git/remote.ts";
import type { Api } from "../github/api.ts";
import { askMergeBase, type PullRequest } from "../github/pull-request.ts";
import type { Log } from "../log.ts";
import { isPrivileged, type Trigger } from "./trigger.ts";

/** A clone, and the two ways to learn what it lacks. */
export interface Clone {
  readonly folder: GitFolder;
  readonly remote: Remote;
  readonly api: Api;
}

interface Workspace {
  readonly workspace: string;
  readonly env: Environment;
  readonly remote: Remote;
  readonly log: Log;
}

/** Checks the repository out, unless an earlier step did so in the workspace or on the way down to the project. */
export async function ensureCheckout(job: Workspace, workingDirectory: string, trigger: Trigger): Promise<void> {
  const { workspace, env, remote, log } = job;
  const parts = workingDirectory.split(/[\\/]/);
  const folders = parts.map((_, depth) => resolve(workspace, parts.slice(0, depth + 1).join("/")));
  if ([workspace, ...folders].some((folder) => existsSync(join(folder, ".git")))) return;

  const commit = isPrivileged(trigger) ? trigger.head : trigger.workflowCommit;
  log.info(`The workspace has no checkout, so ${commit} of ${remote.repository} is checked out into it.`);
  await checkOut({ root: workspace, env }, remote, commit);
}

/** The commits of the change, fetched where missing; unset for an event that has nothing to compare with. */
export async function changeRange(clone: Clone, trigger: Trigger, base?: string): Promise<CommitRange | undefined> {
  const { head, pullRequest } = trigger;
  if (pullRequest && base === undefined) {
    const merge = await testMerge(clone.folder, trigger);
    if (merge) {
      await requireCommits(clone.folder, clone.remote, [merge.from, head]);
      return merge;
    }
  }
  await requireCommits(clone.folder, clone.remote, [head]);
  await requireHeadInCheckout(clone.folder, trigger);
  const from = await startOfChange(clone, trigger, base);
  return from === undefined ? undefined : { from, to: head, head };
}

/** The diff from a test merge's first parent is exactly the pull request, and needs no history. */
async function testMerge(folder: GitFolder, { head, workflowCommit }: Trigger): Promise<CommitRange | undefined> {
  // An earlier step may have committed on top of it.
  for (const name of ["HEAD", workflowCommit]) {
    const [from, merged] = await parentsOf(folder, name);
    if (from === undefined || merged !== head || !(await isAncestor(folder, name, "HEAD"))) continue;
    return { from, to: (await commitOf(folder, name)) ?? name, head };
  }
  return undefined;
}

/** Judging the base branch's code would put its verdicts on the pull request's lines. */
async function requireHeadInCheckout(folder: GitFolder, trigger: Trigger): Promise<void> {
  const { head, pullRequest, event } = trigger;
  const checkedOut = await commitOf(folder, "HEAD");
  // Under other events, a checkout by branch name may simply be a push ahead.
  if (!isPrivileged(trigger) && checkedOut !== pullRequest?.base) return;
  if ((await isAncestor(folder, head, "HEAD")) || (await testMerge(folder, trigger))) return;
  throw new UserError(
    `The checkout is at ${checkedOut}, which does not hold ${head}, the commit that this ${event} event is about. ` +
      "Set ref on actions/checkout to that commit, or leave the checkout step out.",
  );
}

async function startOfChange(clone: Clone, trigger: Trigger, base: string | undefined): Promise<string | undefined> {
  const { head, pullRequest } = trigger;
  if (base !== undefined) {
    const fork = await forkPoint(clone, base, head);
    if (fork !== undefined) return fork;
    throw new UserError(`The base input "${base}" is no branch, tag or commit that shares history with ${head}.`);
  }
  if (pullRequest) return startOfPullRequest(clone, pullRequest);
  for (const name of trigger.bases) {
    const fork = await forkPoint(clone, name, head);
    if (fork !== undefined) return fork;
  }
  return undefined;
}

async function startOfPullRequest(clone: Clone, { head, base, baseBranch }: PullRequest): Promise<string> {
  // The event's base commit can lag behind what the head has merged in, so the branch is asked first.
  const fromBranch = await forkPoint(clone, `origin/${baseBranch}`, head);
  // Once the pull request is merged, the branch holds the head itself.
  const fork = fromBranch === undefined || fromBranch === head ? await forkPoint(clone, base, head) : fromBranch;
  if (fork !== undefined) return fork;
  throw new UserError(`Cannot find where ${head} left ${baseBranch}. Use actions/checkout with fetch-depth: 0.`);
}

/** The merge base of `head` and a named commit, present in the clone; unset where there is none. */
async function forkPoint({ folder, remote, api }: Clone, name: string, head: string): Promise<string | undefined> {
  const base = await findCommit(folder, remote, name);
  if (base === undefined) return undefined;
  if ((await parentsOf(folder, head)).includes(base) || (await isAncestor(folder, base, head))) return base;
  if (await isShallow(folder)) {
    // One request spares fetching the whole history.
    const answer = await askMergeBase(api, base, head);
    if (answer !== undefined) return findCommit(folder, remote, answer);
    await fetchHistory(folder, remote, [base, head]);
  }
  return mergeBase(folder, head, [base]);
}
