import { memo } from "../memo.ts";
import { type Api, tryGraphql } from "./api.ts";
import { optional } from "./failures.ts";
import { type Marker, readMarker } from "./marker.ts";
import type { PullRequest } from "./pull-request.ts";

const WORKFLOW_BOT = "github-actions[bot]";

/** A comment that an earlier run posted, and what has become of it. */
export interface Thread extends Marker {
  readonly id: number;
  readonly path: string;
  /** Without the marker. */
  readonly text: string;
  readonly hasReply: boolean;
  /** Known only for a fixed finding: an open one is not raised again in any case. */
  readonly resolved: boolean;
}

/** The comments that carry our marker and were written with this token's identity. Anybody can copy a marker. */
export async function readThreads(api: Api, pull: PullRequest): Promise<Thread[]> {
  const comments = await listComments(api, pull);
  const marked = comments.flatMap(({ id, path, body, user, in_reply_to_id }) => {
    const marker = in_reply_to_id ? undefined : readMarker(body);
    return marker ? [{ ...marker, id, path, author: user?.login }] : [];
  });
  if (marked.length === 0) return [];

  const anyFixed = marked.some(({ state }) => state === "fixed");
  const login = await ownLogin(api);
  const resolved = anyFixed ? await resolvedComments(api, pull) : [];
  const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
  // GraphQL drops "[bot]" from an app's name in places.
  return marked
    .filter(({ author }) => author === login || author === `${login}[bot]`)
    .map((comment) => ({ ...comment, hasReply: answered.has(comment.id), resolved: resolved.includes(comment.id) }));
}

export function listComments({ octokit, repository }: Api, pull: PullRequest) {
  return octokit.paginate(octokit.pulls.listReviewComments, { ...repository, pull_number: pull.number, per_page: 100 });
}

/** REST names only a person's token, and some servers have no GraphQL. */
export const ownLogin = memo(async (api: Api): Promise<string> => {
  const data = await tryGraphql<{ viewer?: { login: string } }>(api, "query { viewer { login } }");
  return data?.viewer?.login ?? (await optional(api.octokit.users.getAuthenticated()))?.data.login ?? WORKFLOW_BOT;
});

const THREADS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } }
      }
    }
  }
}`;

interface ThreadsPage {
  readonly pageInfo?: { readonly hasNextPage: boolean; readonly endCursor: string };
  readonly nodes: readonly { isResolved: boolean; comments: { nodes: readonly { fullDatabaseId: string }[] } }[];
}

/** The first comments of resolved threads. REST does not know of resolving. */
async function resolvedComments(api: Api, pull: PullRequest, cursor?: string): Promise<number[]> {
  type Answer = { repository?: { pullRequest?: { reviewThreads?: ThreadsPage } } };
  const answer = await tryGraphql<Answer>(api, THREADS_QUERY, { ...api.repository, number: pull.number, cursor });
  const page = answer?.repository?.pullRequest?.reviewThreads;
  if (!page) return [];
  // A BigInt comes as text.
  const ids = page.nodes.flatMap(
    ({ isResolved, comments }) => (isResolved && Number(comments.nodes[0]?.fullDatabaseId)) || [],
  );
  return page.pageInfo?.hasNextPage ? [...ids, ...(await resolvedComments(api, pull, page.pageInfo.endCursor))] : ids;
}
