import { json, page, Refusal } from "./http.ts";
import { FULL_NAME, type Pull } from "./repository.ts";
import type { Route, State } from "./state.ts";

const MAX_LISTED_FILES = 3000;

export function pullOf({ repository }: State, number: string | number): Pull {
  const pull = repository.pulls.get(Number(number));
  if (!pull) throw new Refusal(404, "Not Found");
  return pull;
}

export function pullData({ number, head, branch, source, base, baseBranch }: Pull) {
  return {
    number,
    state: "open",
    head: { sha: head, ref: branch, repo: { full_name: source } },
    base: { sha: base, ref: baseBranch, repo: { full_name: FULL_NAME } },
  };
}

export const PULL_ROUTES: Route[] = [
  {
    pattern: /^GET \/pulls$/,
    handle({ repository }, request) {
      const wanted = request.url.searchParams.get("head");
      const label = ({ source, branch }: Pull) => `${source.split("/")[0]}:${branch}`;
      return page(
        request,
        [...repository.pulls.values()].filter((pull) => !wanted || label(pull) === wanted).map(pullData),
      );
    },
  },
  {
    pattern: /^GET \/pulls\/(\d+)$/,
    handle: (state, _, number) => ({ status: 200, body: pullData(pullOf(state, number)) }),
  },
  {
    pattern: /^GET \/pulls\/(\d+)\/files$/,
    handle(state, request, number) {
      const { base, head } = pullOf(state, number);
      return page(request, state.repository.changedFiles(base, head).slice(0, MAX_LISTED_FILES));
    },
  },
  {
    pattern: /^GET \/compare\/(.+)$/,
    handle({ repository }, _, range) {
      try {
        const sha = repository.git("merge-base", ...decodeURIComponent(range).split("..."));
        return { status: 200, body: { merge_base_commit: { sha } } };
      } catch {
        throw new Refusal(404, "Not Found");
      }
    },
  },
];

/** The two queries that the action asks. */
export const graphql: Route["handle"] = (state, request) => {
  const { query, variables } = json<{ query: string; variables: { number: number; cursor?: string } }>(request);
  if (query.includes("viewer")) return { status: 200, body: { data: { viewer: { login: state.login } } } };
  const threads = state.comments.filter(({ pull, in_reply_to_id }) => pull === variables.number && !in_reply_to_id);
  const start = Number(variables.cursor ?? 0);
  const reviewThreads = {
    pageInfo: { hasNextPage: start + 100 < threads.length, endCursor: String(start + 100) },
    nodes: threads.slice(start, start + 100).map(({ id, resolved = false }) => ({
      isResolved: resolved,
      comments: { nodes: [{ fullDatabaseId: String(id) }] },
    })),
  };
  return { status: 200, body: { data: { repository: { pullRequest: { reviewThreads } } } } };
};
