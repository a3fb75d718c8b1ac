import { context } from "@actions/github";
import { UserError } from "../errors.ts";
import type { Api } from "../github/api.ts";
import {
  findPullRequest,
  getPullRequest,
  type PullRequest,
  type PullRequestData,
  pullRequestFrom,
} from "../github/pull-request.ts";

/** What the workflow's event asks us to look at. */
export interface Trigger {
  readonly event: string;
  /** The commit that gets the check run, and whose line numbers are reported. */
  readonly head: string;
  /** The commit that actions/checkout takes by default: for a pull request, its test merge. */
  readonly workflowCommit: string;
  readonly pullRequest?: PullRequest | undefined;
  /** Branches or commits that the change may have started from; the first that can be found counts. */
  readonly bases: readonly string[];
  readonly fromFork: boolean;
  /** A push that deleted its branch has no code. */
  readonly deleted?: boolean;
}

/** These run on the default branch with secrets and a write token, whoever wrote the code that they are about. */
const PRIVILEGED_EVENTS = ["pull_request_target", "workflow_run", "issue_comment"];

export function isPrivileged({ event }: Trigger): boolean {
  return PRIVILEGED_EVENTS.includes(event);
}

export async function readTrigger(api: Api): Promise<Trigger> {
  const { eventName: event, payload, sha } = context;
  const plain: Trigger = { event, head: sha, workflowCommit: sha, bases: [], fromFork: false };
  const about = (pullRequest: PullRequest): Trigger => ({
    ...plain,
    pullRequest,
    head: pullRequest.head,
    fromFork: isFork(api, pullRequest.headRepository),
  });

  if (payload.pull_request) return about(pullRequestFrom(payload.pull_request as PullRequestData));
  if (payload.issue?.pull_request) return about(await getPullRequest(api, payload.issue.number));
  if (event === "workflow_run") {
    const { head_sha: head, head_branch: branch, head_repository: source, event: cause } = payload.workflow_run;
    // The payload's own list of pull requests is empty for a fork, and may name unrelated ones.
    const pullRequest =
      cause === "push" ? undefined : await findPullRequest(api, { repository: source?.full_name, branch, head });
    return { ...plain, head, pullRequest, fromFork: isFork(api, source?.full_name) };
  }
  if (event === "merge_group") {
    return { ...plain, head: payload.merge_group.head_sha, bases: [payload.merge_group.base_sha] };
  }
  if (event === "push") return { ...plain, bases: basesOfPush(), deleted: payload.deleted };
  return plain;
}

/** A type checker runs its project's plugins and reads its configuration, so running it is running the fork's code. */
export function refuseForkCode(trigger: Trigger): void {
  if (!trigger.fromFork || !isPrivileged(trigger)) return;
  throw new UserError(
    `Refusing to run code from a fork under ${trigger.event}: a type checker runs the code it checks, and this event ` +
      "has your secrets and a write token. Use mode: analyze on pull_request, then mode: publish on workflow_run.",
  );
}

/** A deleted fork has no name. */
function isFork({ repository }: Api, source: string | undefined): boolean {
  return source?.toLowerCase() !== `${repository.owner}/${repository.repo}`.toLowerCase();
}

/** A new branch has no earlier commit, and a rebased one differs from it by other people's work. */
function basesOfPush(): string[] {
  const { before, forced, repository } = context.payload;
  const earlier = before && !/^0+$/.test(before) ? [before] : [];
  const defaultBranch: string | undefined = repository?.default_branch;
  if (defaultBranch === undefined || context.ref === `refs/heads/${defaultBranch}`) return earlier;
  return forced ? [defaultBranch, ...earlier] : [...earlier, defaultBranch];
}
