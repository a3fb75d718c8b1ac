import { pullData } from "./pull-routes.ts";
import { FULL_NAME, type Pull } from "./repository.ts";

export interface WorkflowEvent {
  readonly name: string;
  /** GITHUB_SHA */
  readonly sha: string;
  /** GITHUB_REF */
  readonly ref: string;
  readonly payload: object;
}

const repository = { full_name: FULL_NAME, default_branch: "main" };

export function pullRequestEvent(pull: Pull): WorkflowEvent {
  const payload = { repository, action: "synchronize", number: pull.number, pull_request: pullData(pull) };
  return { name: "pull_request", sha: pull.merge, ref: `refs/pull/${pull.number}/merge`, payload };
}

/** An event that runs on a branch, by default the default one. */
export function branchEvent(name: string, sha: string, payload: object = {}, branch = "main"): WorkflowEvent {
  return { name, sha, ref: `refs/heads/${branch}`, payload: { repository, ...payload } };
}

export function workflowRunEvent({ base, head, branch, source }: Pull): WorkflowEvent {
  const run = { event: "pull_request", head_sha: head, head_branch: branch, head_repository: { full_name: source } };
  return branchEvent("workflow_run", base, { workflow_run: { ...run, pull_requests: [] } });
}
