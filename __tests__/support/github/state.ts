import type { components, operations } from "@octokit/openapi-types";
import type { Reply, Request } from "./http.ts";
import type { HostedRepository } from "./repository.ts";

type Schemas = components["schemas"];
export type BodyOf<Name extends keyof operations> = operations[Name] extends {
  requestBody?: { content: { "application/json": infer Body } };
}
  ? Body
  : never;

export const BOT = "github-actions[bot]";

type User = { user: Pick<Schemas["simple-user"], "login"> };

export type Review = Pick<Schemas["pull-request-review"], "id" | "body" | "state" | "commit_id"> &
  User & { pull: number };

export type Comment = Pick<
  Schemas["pull-request-review-comment"],
  "id" | "path" | "body" | "commit_id" | "original_line" | "in_reply_to_id" | "pull_request_review_id"
> &
  User & { pull: number; resolved?: boolean };

export type CheckOutput = NonNullable<BodyOf<"checks/create">["output"]>;

export type CheckRun = Pick<Schemas["check-run"], "id" | "name" | "head_sha"> &
  Pick<BodyOf<"checks/create">, "conclusion" | "external_id"> & {
    output: Required<Omit<CheckOutput, "images" | "text">>;
  };

type Permission = "pull-requests" | "checks";

/** All that the loopback GitHub holds. Tests read it, and change it to play a person or another workflow. */
export interface State {
  readonly repository: HostedRepository;
  readonly reviews: Review[];
  readonly comments: Comment[];
  readonly checkRuns: CheckRun[];
  /** What the token may write. */
  writable: Permission[];
  /** Whose token it is. */
  login: string;
  nextId: number;
}

export interface Route {
  /** Matched against `METHOD /path`, the path taken from `/repos/OWNER/NAME`. */
  readonly pattern: RegExp;
  readonly writes?: Permission;
  readonly handle: (state: State, request: Request, parameter: string) => Reply;
}
