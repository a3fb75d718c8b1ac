import { UserError } from "../errors.ts";
import type { CommitRange } from "../git/changes.ts";
import type { GitFolder } from "../git/git.ts";
import { commitOf, isAncestor, isShallow, mergeBase, parentsOf } from "../git/history.ts";
import { fetchHistory, findCommit, type Remote, requireCommits } from "../git/remote.ts";
import type { Api } from "../github/api.ts";
import { askMergeBase, type PullRequest } from "../github/pull-request.ts";
import { isPrivileged, type Trigger } from "./trigger.ts";

/** A clone, and the two ways to learn what it lacks. */
interface Clone {
  readonly folder: GitFolder;
  readonly remote: Remote;
  readonly api: Api;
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
  await requireHeadInCheckout(clone, trigger);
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

/** Judging other code, such as the base branch's, would put its verdicts on this change's lines. */
async function requireHeadInCheckout(clone: Clone, trigger: Trigger): Promise<void> {
  const { head, pullRequest, event, workflowCommit } = trigger;
  const checkedOut = (await commitOf(clone.folder, "HEAD")) ?? "no commit";
  // After a squash merge, the event's own commit has the head's code but not its history.
  if (checkedOut === workflowCommit && checkedOut !== pullRequest?.base && !isPrivileged(trigger)) return;
  if (await testMerge(clone.folder, trigger)) return;
  // A checkout by branch name may be a push ahead.
  if ((await forkPoint(clone, head, checkedOut)) === head) return;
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
    throw new UserError(
      `The base input "${base}" is no branch, tag or commit that shares history with ${head}. ` +
        "Check the name. One such as HEAD~3 needs fetch-depth: 0 on actions/checkout.",
    );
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
