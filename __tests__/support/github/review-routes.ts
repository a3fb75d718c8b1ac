import { json, page, Refusal } from "./http.ts";
import { pullOf } from "./pull-routes.ts";
import type { Pull } from "./repository.ts";
import type { BodyOf, Comment, Review, Route, State } from "./state.ts";

const MAX_BODY_LENGTH = 65_536;

type Draft = NonNullable<BodyOf<"pulls/create-review">["comments"]>[number];

export const REVIEW_ROUTES: Route[] = [
  {
    pattern: /^POST \/pulls\/(\d+)\/reviews$/,
    writes: "pull-requests",
    handle(state, request, number) {
      const pull = pullOf(state, number);
      const { commit_id = pull.head, event, body = "", comments = [] } = json<BodyOf<"pulls/create-review">>(request);
      const faults = [
        ...pendingFault(state, pull),
        ...(event === "COMMENT" && !body && comments.length === 0 ? ["Body can't be blank"] : []),
        ...lengthFault(body),
        ...comments.flatMap((comment) => commentFaults(state, pull, commit_id, comment)),
      ];
      if (faults.length > 0) throw new Refusal(422, "Unprocessable Entity", faults);
      const review = storeReview(state, pull, { commit_id, body, state: event ? "COMMENTED" : "PENDING" });
      for (const comment of comments) storeComment(state, review, comment);
      return { status: 200, body: review };
    },
  },
  {
    pattern: /^POST \/pulls\/(\d+)\/comments$/,
    writes: "pull-requests",
    handle(state, request, number) {
      const pull = pullOf(state, number);
      const { commit_id, ...comment } = json<BodyOf<"pulls/create-review-comment">>(request);
      const faults = [...pendingFault(state, pull), ...commentFaults(state, pull, commit_id, comment)];
      const errors = faults.map((message) => ({ resource: "PullRequestReviewComment", code: "custom", message }));
      if (errors.length > 0) throw new Refusal(422, "Validation Failed", errors);
      const review = storeReview(state, pull, { commit_id, body: "", state: "COMMENTED" });
      return { status: 201, body: storeComment(state, review, comment) };
    },
  },
  {
    pattern: /^GET \/pulls\/(\d+)\/reviews$/,
    handle: (state, request, number) =>
      page(
        request,
        state.reviews.filter(({ pull }) => pull === Number(number)),
      ),
  },
  {
    pattern: /^GET \/pulls\/(\d+)\/comments$/,
    handle(state, request, number) {
      const drafts = state.reviews.filter((review) => review.state === "PENDING").map(({ id }) => id);
      const visible = state.comments.filter(
        (comment) => comment.pull === Number(number) && !drafts.includes(comment.pull_request_review_id ?? 0),
      );
      // GitHub follows a line through later pushes where it can. Taking every older comment as outdated is stricter.
      const { head } = pullOf(state, number);
      const listed = visible.map(({ resolved, ...comment }) => ({
        ...comment,
        line: comment.commit_id === head ? comment.original_line : null,
      }));
      return page(request, listed);
    },
  },
  {
    pattern: /^GET \/pulls\/\d+\/reviews\/(\d+)\/comments$/,
    handle: (state, request, id) =>
      page(
        request,
        state.comments.filter(({ pull_request_review_id }) => pull_request_review_id === Number(id)),
      ),
  },
  {
    pattern: /^DELETE \/pulls\/\d+\/reviews\/(\d+)$/,
    writes: "pull-requests",
    handle(state, _, id) {
      const review = state.reviews.find((candidate) => candidate.id === Number(id));
      if (!review) throw new Refusal(404, "Not Found");
      if (review.state !== "PENDING") throw new Refusal(422, "Can not delete a non-pending pull request review");
      state.reviews.splice(state.reviews.indexOf(review), 1);
      const others = state.comments.filter(({ pull_request_review_id }) => pull_request_review_id !== review.id);
      state.comments.splice(0, Infinity, ...others);
      return { status: 200, body: review };
    },
  },
  {
    pattern: /^PATCH \/pulls\/comments\/(\d+)$/,
    writes: "pull-requests",
    handle(state, request, id) {
      const comment = state.comments.find((candidate) => candidate.id === Number(id));
      if (!comment) throw new Refusal(404, "Not Found");
      const { body } = json<BodyOf<"pulls/update-review-comment">>(request);
      if (!body || lengthFault(body).length > 0) throw new Refusal(422, "Validation Failed", lengthFault(body ?? ""));
      comment.body = body;
      return { status: 200, body: comment };
    },
  },
];

function pendingFault({ reviews, login }: State, { number }: Pull): string[] {
  const pending = reviews.some(
    ({ pull, state, user }) => pull === number && state === "PENDING" && user.login === login,
  );
  return pending ? ["User can only have one pending review per pull request"] : [];
}

function lengthFault(body: string): string[] {
  return Buffer.byteLength(body) > MAX_BODY_LENGTH ? ["Body is too long (maximum is 65536 characters)"] : [];
}

function commentFaults(state: State, pull: Pull, commit: string | undefined, comment: Draft): string[] {
  if (!commit || !comment.body) return ["commit_id and body are required"];
  if (comment.side !== undefined && !["LEFT", "RIGHT"].includes(comment.side)) return ["side is invalid"];
  const file = state.repository.changedFiles(pull.base, commit).find(({ filename }) => filename === comment.path);
  if (!file) return ["Pull request review thread path is invalid"];
  if (!file.patch) return ["Pull request review thread path diff too large"];

  const { line, start_line } = comment;
  const header = comment.side === "LEFT" ? /^@@ -(\d+)(?:,(\d+))?/gm : /^@@ \S+ \+(\d+)(?:,(\d+))?/gm;
  const hunks = [...file.patch.matchAll(header)].map(([, start, count = 1]) => ({
    first: Number(start),
    last: Number(start) + Number(count) - 1,
  }));
  const hunk = hunks.find(({ first, last }) => line !== undefined && first <= line && line <= last);
  if (!hunk || line === undefined) return ["Line could not be resolved"];
  if (start_line !== undefined && start_line >= line) return ["Start line must precede the end line"];
  if (start_line !== undefined && start_line < hunk.first)
    return ["Start line must be part of the same hunk as the line"];
  return lengthFault(comment.body);
}

function storeReview(state: State, pull: Pull, fields: Pick<Review, "commit_id" | "body" | "state">): Review {
  const review = { ...fields, id: state.nextId++, pull: pull.number, user: { login: state.login } };
  state.reviews.push(review);
  return review;
}

function storeComment(state: State, { id, pull, user, commit_id }: Review, { path, body, line }: Draft): Comment {
  const anchor = { path, original_line: line, commit_id: commit_id ?? "" };
  const comment = { ...anchor, id: state.nextId++, pull_request_review_id: id, pull, user, body };
  state.comments.push(comment);
  return comment;
}
