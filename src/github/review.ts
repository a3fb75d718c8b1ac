import { reviewBody } from "../report/comment.ts";
import type { Api } from "./api.ts";
import { isDraftInTheWay, isRejection, optional, writeOnce } from "./failures.ts";
import { REVIEW_MARKER, readMarker } from "./marker.ts";
import type { PullRequest } from "./pull-request.ts";
import { listComments } from "./threads.ts";

export interface ReviewComment {
  readonly path: string;
  readonly line: number;
  readonly body: string;
}

/** The pull request, and what we know of it while posting. */
interface ReviewTarget {
  readonly api: Api;
  readonly pull: PullRequest;
  /** Called for each comment that is known to be stored, so that a later failure loses only the rest. */
  readonly onStored: (comment: ReviewComment) => void;
}

/** Posts the comments as one review. Where GitHub rejects that, it posts those that GitHub takes one by one. */
export async function postReview(target: ReviewTarget, comments: readonly ReviewComment[]): Promise<void> {
  try {
    await submitPastDraft(target, comments);
  } catch (error) {
    if (!isRejection(error)) throw error;
    // One bad anchor rejects the whole review, and the error does not say which.
    const missing = await notStored(target, comments);
    for (const comment of missing) await postAlone(target, comment);
  }
}

async function submitPastDraft(target: ReviewTarget, comments: readonly ReviewComment[]): Promise<void> {
  try {
    await submit(target, comments);
  } catch (error) {
    if (!isDraftInTheWay(error) || !(await discardOwnDraft(target))) throw error;
    await submit(target, comments);
  }
}

async function submit(target: ReviewTarget, comments: readonly ReviewComment[]): Promise<void> {
  const { api, pull } = target;
  const review = {
    ...api.repository,
    pull_number: pull.number,
    commit_id: pull.head,
    event: "COMMENT" as const,
    body: `${REVIEW_MARKER}\n\n${reviewBody(comments.length)}`,
    comments: comments.map((comment) => ({ ...comment, side: "RIGHT" })),
  };
  await writeOnce<unknown>(
    (options) => api.octokit.pulls.createReview({ ...review, ...options }),
    async () => (await notStored(target, comments)).length === 0,
  );
  comments.forEach(target.onStored);
}

async function postAlone(target: ReviewTarget, comment: ReviewComment): Promise<void> {
  const { api, pull } = target;
  const request = { ...api.repository, ...comment, pull_number: pull.number, commit_id: pull.head };
  try {
    await writeOnce<unknown>(
      (options) => api.octokit.pulls.createReviewComment({ ...request, side: "RIGHT", ...options }),
      async () => (await notStored(target, [comment])).length === 0,
    );
    target.onStored(comment);
  } catch (error) {
    if (!isRejection(error) || isDraftInTheWay(error)) throw error;
  }
}

/** A failed request may have been stored all the same. */
async function notStored(target: ReviewTarget, comments: readonly ReviewComment[]): Promise<ReviewComment[]> {
  const listed = await listComments(target.api, target.pull);
  const fingerprints = new Set(
    listed.flatMap(({ body }) => {
      const marker = readMarker(body);
      return marker?.state === "open" ? marker.fingerprint : [];
    }),
  );
  const isStored = ({ body }: ReviewComment) => fingerprints.has(readMarker(body)?.fingerprint ?? "");
  comments.filter(isStored).forEach(target.onStored);
  return comments.filter((comment) => !isStored(comment));
}

/** All workflows share one bot account, so a draft is discarded only if it holds nothing but our own words. */
async function discardOwnDraft({ api: { octokit, repository }, pull }: ReviewTarget): Promise<boolean> {
  const request = { ...repository, pull_number: pull.number };
  const reviews = await optional(octokit.paginate(octokit.pulls.listReviews, { ...request, per_page: 100 }));
  const draft = reviews?.find(({ state }) => state === "PENDING");
  if (draft === undefined) return false;
  const review = { ...request, review_id: draft.id };
  if (!draft.body?.startsWith(REVIEW_MARKER)) {
    const comments = await optional(octokit.paginate(octokit.pulls.listCommentsForReview, review));
    if (draft.body || !comments?.every(({ body }) => readMarker(body))) return false;
  }
  return (await optional(octokit.pulls.deletePendingReview(review))) !== undefined;
}
