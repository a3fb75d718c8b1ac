import { fingerprintOf, standingsIn } from "../findings/fingerprint.ts";
import type { Group } from "../groups.ts";
import type { Log } from "../log.ts";
import { retiredComment, reviewComments } from "../report/comment.ts";
import type { LinkTo } from "../report/markdown.ts";
import type { Finding, Results } from "../results/model.ts";
import type { Api } from "./api.ts";
import { isApiError } from "./failures.ts";
import { type Marker, projectKey, withMarker } from "./marker.ts";
import { readPullDiff } from "./pull-diff.ts";
import { hasMovedOn, type PullRequest } from "./pull-request.ts";
import { type PlacedFinding, type Retirement, reconcile, saidIn } from "./reconcile.ts";
import { postReview, type ReviewComment } from "./review.ts";
import { readThreads, type Thread } from "./threads.ts";

interface Place {
  readonly api: Api;
  readonly pull: PullRequest;
  readonly directory: string;
}

interface Commenting extends Place {
  readonly results: Results;
  readonly findings: readonly PlacedFinding[];
  readonly linkTo: LinkTo;
  readonly maxComments: number;
  /** Gains the id of each finding that gets a comment. */
  readonly raised: Set<string>;
  readonly log: Log;
  /** Told of a write that failed; what it should have carried is handed back. */
  readonly onFailure: (error: unknown) => void;
}

/** Brings the pull request's comments up to date, and gives the findings on changed lines that are left without one. */
export async function updateComments(commenting: Commenting): Promise<PlacedFinding[]> {
  const { api, pull, results, findings, maxComments, log, onFailure } = commenting;
  const author = { project: projectKey(commenting.directory), checker: checkerKey(results) };
  const threads = await threadsOfProject(commenting);
  if (findings.length === 0 && threads.length === 0) return [];

  const paths = [...findings, ...threads].map(({ path }) => path);
  const diff = await readPullDiff(api, pull, paths);
  // GitHub's file list follows the live head, so this is asked after it.
  if (await hasMovedOn(api, pull)) {
    log.info(`The pull request's head has moved on from ${pull.head}, so no review is posted.`);
    return findings.filter(({ onChangedLine }) => onChangedLine);
  }
  const { raise, annotate, retire } = reconcile({
    findings,
    threads,
    diff,
    maxComments,
    raised: commenting.raised,
    checker: author.checker,
    standingOf: standingsIn(results, findings),
  });

  const unposted = await raiseFindings(commenting, raise, author);
  await retireComments(commenting, retire).catch(onFailure);
  return [...unposted, ...annotate];
}

/** Tells the findings that have a comment already. Where GitHub does not answer, that is none. */
export async function readSaid(place: Place): Promise<(finding: Finding) => boolean> {
  return saidIn(await threadsOfProject(place).catch(() => []));
}

async function threadsOfProject({ api, pull, directory }: Place): Promise<Thread[]> {
  return (await readThreads(api, pull)).filter(({ project }) => project === projectKey(directory));
}

/** Gives those that GitHub did not take. */
async function raiseFindings(
  { api, pull, results, linkTo, raised, log, onFailure }: Commenting,
  lines: readonly Group<PlacedFinding>[],
  author: Pick<Marker, "project" | "checker">,
): Promise<PlacedFinding[]> {
  if (lines.length === 0) {
    if (raised.size === 0) log.info("Nothing is new, so no review is posted.");
    return [];
  }
  const texts = reviewComments(lines, results, linkTo);
  const waiting = new Map<ReviewComment, PlacedFinding[]>();
  for (const [index, findings] of lines.entries()) {
    const [{ path, line }] = findings;
    const fingerprint = fingerprintOf(findings, results);
    const body = withMarker({ ...author, state: "open", fingerprint }, texts[index] ?? "");
    waiting.set({ path, line, body }, findings);
  }
  const onStored = (comment: ReviewComment) => {
    for (const { id } of waiting.get(comment) ?? []) raised.add(id);
    waiting.delete(comment);
  };
  await postReview({ api, pull, onStored }, [...waiting.keys()]).catch(onFailure);
  log.info(`Posted ${lines.length - waiting.size} of ${lines.length} new review comment(s).`);
  return [...waiting.values()].flat();
}

/** An edit, never a deletion: the comment remembers that a person resolved its thread. */
async function retireComments({ api, log }: Commenting, retirements: readonly Retirement[]): Promise<void> {
  for (const { thread, because } of retirements) {
    const body = withMarker({ ...thread, state: "fixed" }, retiredComment(thread.text, because));
    try {
      await api.octokit.pulls.updateReviewComment({ ...api.repository, comment_id: thread.id, body });
    } catch (error) {
      // Somebody deleted it meanwhile.
      if (!isApiError(error) || error.status !== 404) throw error;
    }
  }
  if (retirements.length > 0) log.info(`Retired ${retirements.length} earlier comment(s).`);
}

/** The name comes from a results file, and goes into an HTML comment. */
function checkerKey({ checker }: Results): string {
  return /^[a-z]{1,20}$/.exec(checker?.name ?? "")?.[0] ?? "";
}
