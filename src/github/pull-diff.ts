import type { Api } from "./api.ts";
import { optional } from "./failures.ts";
import type { PullRequest } from "./pull-request.ts";

/** GitHub lists no more files than this for a pull request. */
const MAX_LISTED_FILES = 3000;

/** Where a line of the head stands in GitHub's diff. A comment on one that is `outside` would be rejected. */
type LinePlace = "added" | "context" | "outside" | "unknown";

/** GitHub's own view of the pull request, which alone decides where a comment may go. */
export interface PullDiff {
  placeOf(path: string, line: number): LinePlace;
  /** The pull request is known to leave no changed file at this path. */
  lacks(path: string): boolean;
}

interface ListedFile {
  readonly filename: string;
  readonly status: string;
  /** Missing for a binary file, a pure rename and a very large diff. */
  readonly patch?: string;
}

/** Reads as many pages as it takes to meet all of `paths`. */
export async function readPullDiff(api: Api, pull: PullRequest, paths: readonly string[]): Promise<PullDiff> {
  const wanted = new Set(paths);
  const files = await optional(listFiles(api, pull, wanted));
  const isComplete = files !== undefined && files.length < MAX_LISTED_FILES;
  const present = (files ?? []).filter(({ filename, status }) => status !== "removed" && wanted.has(filename));
  const places = new Map(present.map(({ filename, patch = "" }) => [filename, placesIn(patch)]));
  const lacks = (path: string) => isComplete && !places.has(path);
  return {
    lacks,
    placeOf: (path, line) => places.get(path)?.get(line) ?? (places.has(path) || lacks(path) ? "outside" : "unknown"),
  };
}

async function listFiles({ octokit, repository }: Api, pull: PullRequest, wanted: Set<string>): Promise<ListedFile[]> {
  const unmet = new Set(wanted);
  const request = { ...repository, pull_number: pull.number, per_page: 100 };
  return octokit.paginate(octokit.pulls.listFiles, request, ({ data }, done) => {
    for (const { filename } of data) unmet.delete(filename);
    if (unmet.size === 0) done();
    return data;
  });
}

function placesIn(patch: string): Map<number, LinePlace> {
  const places = new Map<number, LinePlace>();
  let line = 0;
  for (const text of patch.split("\n")) {
    const hunk = /^@@ -\S+ \+(\d+)/.exec(text);
    if (hunk) line = Number(hunk[1]);
    else if (text.startsWith("+")) places.set(line++, "added");
    else if (text.startsWith(" ")) places.set(line++, "context");
  }
  return places;
}
