import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { GitFolder } from "../git/git.ts";
import { commitOf, isAncestor } from "../git/history.ts";
import { checkOut, ownCheckout, type Remote } from "../git/remote.ts";
import { requireGit } from "../git/requirements.ts";
import type { Log } from "../log.ts";
import type { Environment } from "../system/processes.ts";
import { isPrivileged, type Trigger } from "./trigger.ts";

interface Job {
  readonly workspace: string;
  readonly env: Environment;
  readonly remote: Remote;
  readonly log: Log;
}

/** Checks the repository out, unless an earlier step did so. */
export async function ensureCheckout(job: Job, workingDirectory: string, trigger: Trigger): Promise<void> {
  const { workspace, env, remote, log } = job;
  const folder = { root: workspace, env };
  await requireGit(folder);
  const commit = isPrivileged(trigger) ? trigger.head : trigger.workflowCommit;
  // A self-hosted runner keeps its workspace, and with it what we checked out for an earlier job.
  const isLeftOver = async () => ![undefined, commit].includes(await ownCheckout(folder));
  if (hasRepository(workspace, workingDirectory) && !(await isLeftOver())) return;
  log.info(`No earlier step made a checkout, so ${commit} of ${remote.repository} is checked out.`);
  await checkOut(folder, remote, commit);
}

/** An event such as a schedule is about no change, so it is about whichever commit the workflow checked out. */
export async function aimedAtCheckout(folder: GitFolder, trigger: Trigger): Promise<Trigger> {
  if (trigger.pullRequest || trigger.bases.length > 0 || isPrivileged(trigger)) return trigger;
  // A commit that an earlier step made on top is unknown to GitHub, and could get no check run.
  if (await isAncestor(folder, trigger.head, "HEAD")) return trigger;
  return { ...trigger, head: (await commitOf(folder, "HEAD")) ?? trigger.head };
}

/** In the workspace, or on the way down to the project, where the `path` input of actions/checkout puts it. */
function hasRepository(workspace: string, workingDirectory: string): boolean {
  const parts = workingDirectory.split(/[\\/]/);
  const below = parts.map((_, depth) => resolve(workspace, parts.slice(0, depth + 1).join("/")));
  return [workspace, ...below].some((folder) => existsSync(join(folder, ".git")));
}
