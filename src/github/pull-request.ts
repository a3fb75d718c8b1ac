import { UserError } from "../errors.ts";
import type { Api } from "./api.ts";
import { isApiError, optional } from "./failures.ts";

export interface PullRequest {
  readonly number: number;
  readonly head: string;
  /** `owner/name`; unset for a fork that has been deleted. */
  readonly headRepository: string | undefined;
  readonly base: string;
  readonly baseBranch: string;
}

/** As the API and the event's payload both give it. */
export interface PullRequestData {
  readonly number: number;
  readonly head: { readonly sha: string; readonly repo?: { readonly full_name: string } | null };
  readonly base: { readonly sha: string; readonly ref: string };
}

export function pullRequestFrom({ number, head, base }: PullRequestData): PullRequest {
  return { number, head: head.sha, headRepository: head.repo?.full_name, base: base.sha, baseBranch: base.ref };
}

export async function getPullRequest({ octokit, repository }: Api, number: number): Promise<PullRequest> {
  const { data } = await octokit.pulls.get({ ...repository, pull_number: number }).catch(cannotLookUp);
  return pullRequestFrom(data);
}

/** The open pull request of a branch, only if `head` is its head commit. */
export async function findPullRequest(
  { octokit, repository }: Api,
  source: { repository: string | undefined; branch: string; head: string },
): Promise<PullRequest | undefined> {
  if (source.repository === undefined) return undefined;
  const [owner] = source.repository.split("/");
  const pulls = await octokit
    .paginate(octokit.pulls.list, { ...repository, state: "open", head: `${owner}:${source.branch}`, per_page: 100 })
    .catch(cannotLookUp);
  return pulls.map(pullRequestFrom).find(({ head }) => head === source.head);
}

/** Whether a push has replaced the head since the event. Where GitHub does not say, we take it that none has. */
export async function hasMovedOn({ octokit, repository }: Api, { number, head }: PullRequest): Promise<boolean> {
  const response = await optional(octokit.pulls.get({ ...repository, pull_number: number }));
  return response !== undefined && response.data.head.sha !== head;
}

export async function askMergeBase(api: Api, base: string, head: string): Promise<string | undefined> {
  const comparison = { ...api.repository, basehead: `${base}...${head}`, per_page: 1 };
  const response = await optional(api.octokit.repos.compareCommitsWithBasehead(comparison));
  return response?.data.merge_base_commit?.sha;
}

function cannotLookUp(error: unknown): never {
  if (!isApiError(error)) throw error;
  throw new UserError(`Cannot look up the pull request (${error.message}). Give the job pull-requests: write.`);
}
