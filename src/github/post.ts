import { posix } from "node:path";
import type { Settings } from "../config/settings.ts";
import { byLine } from "../findings/findings.ts";
import { applyGates } from "../findings/gates.ts";
import type { Log } from "../log.ts";
import { annotationOf } from "../report/comment.ts";
import type { LinkTo } from "../report/markdown.ts";
import { summaryMarkdown, summaryTitle } from "../report/summary.ts";
import type { Finding, Results } from "../results/model.ts";
import type { Api } from "./api.ts";
import { type Annotation, type CheckRun, createCheckRun, MAX_ANNOTATIONS, MAX_SUMMARY_BYTES } from "./check-run.ts";
import { updateComments } from "./comments.ts";
import { PostingFailures } from "./posting-failures.ts";
import type { PullRequest } from "./pull-request.ts";
import type { PlacedFinding } from "./reconcile.ts";

/** Of the project's folder, in the check's name. */
const MAX_NAME_LENGTH = 80;

export interface Posting {
  readonly api: Api;
  readonly head: string;
  readonly pullRequest: PullRequest | undefined;
  /** The project root inside the repository, with `/`; `.` at the top. */
  readonly directory: string;
  readonly results: Results;
  /** What is to be said of single lines, best first. */
  readonly findings: readonly Finding[];
  /** Such as `https://github.com/owner/name`. */
  readonly repositoryUrl: string;
  readonly settings: Settings;
  readonly log: Log;
}

export interface Posted {
  /** Findings that GitHub took neither as a comment nor in the check run. */
  readonly unposted: readonly Annotation[];
  /** What went wrong, as sentences. */
  readonly notes: readonly string[];
}

/** Posts the review ahead of the rest, and gives the ids of its findings. Whatever fails is tried again by `post`. */
export async function postReviewAhead(posting: Posting): Promise<Set<string>> {
  const raised = new Set<string>();
  if (posting.findings.length > 0) await commentOnFindings(posting, new PostingFailures(), raised);
  return raised;
}

/** Posts the review, unless these findings were `raised` ahead, and the check run. What GitHub refuses falls to the next channel, and fails nothing. */
export async function post(posting: Posting, raised = new Set<string>()): Promise<Posted> {
  const failures = new PostingFailures();
  const annotations = byLine(await commentOnFindings(posting, failures, raised))
    .slice(0, MAX_ANNOTATIONS)
    .map((findings) => ({ path: findings[0].path, line: findings[0].line, ...annotationOf(findings) }));
  try {
    await createCheckRun(posting.api, checkRunOf(posting, annotations, failures.notes()));
    return { unposted: [], notes: failures.notes() };
  } catch (error) {
    failures.add("check run", error);
    return { unposted: annotations, notes: failures.notes() };
  }
}

/** Gives the findings that should be annotated instead. */
async function commentOnFindings(
  posting: Posting,
  failures: PostingFailures,
  raised: Set<string>,
): Promise<PlacedFinding[]> {
  const { api, pullRequest: pull, directory, results, settings, log } = posting;
  const pathOf = (file: string) => posix.join(directory, results.files[file]?.headPath ?? file);
  const findings = posting.findings.map(atItsCause).map((finding) => {
    const { start = 0, end = 0 } = finding.span ?? {};
    const height = results.files[finding.file]?.text.slice(start, end).split("\n").length ?? 1;
    return { ...finding, path: pathOf(finding.file), height };
  });
  const wholeProject = results.plan === undefined || (results.plan.scope === "all" && pull === undefined);
  const inView = findings.filter(({ onChangedLine }) => onChangedLine || wholeProject);
  if (pull === undefined) return inView;

  const onFailure = (error: unknown) => failures.add("review", error);
  const maxComments = settings.commentOn === "none" ? 0 : settings.maxComments;
  const linkTo: LinkTo = ({ file, line }) =>
    `${posting.repositoryUrl}/blob/${pull.head}/${pathOf(file).toWellFormed().split("/").map(encodeURIComponent).join("/")}#L${line}`;
  try {
    return await updateComments({
      api,
      pull,
      directory,
      results,
      findings,
      linkTo,
      raised,
      maxComments,
      log,
      onFailure,
    });
  } catch (error) {
    onFailure(error);
    return inView;
  }
}

/** Its edit lies elsewhere, so there it can only be shown as a diff. */
function atItsCause(finding: Finding): Finding {
  const { file, line } = finding.cause ?? finding;
  return finding.cause ? { ...finding, file, line, span: undefined, suggestionSet: undefined } : finding;
}

function checkRunOf(posting: Posting, annotations: readonly Annotation[], notes: readonly string[]): CheckRun {
  const { head, directory, results, settings } = posting;
  return {
    name: directory === "." ? "typemut" : `typemut (${directory.slice(-MAX_NAME_LENGTH)})`,
    head,
    conclusion: conclusionOf(results, settings),
    title: summaryTitle(results, settings),
    summary: summaryMarkdown(results, settings, { maxBytes: MAX_SUMMARY_BYTES, notes }),
    annotations,
  };
}

/** `neutral` passes a required check as `success` does, without claiming that everything was judged. */
function conclusionOf(results: Results, settings: Settings): CheckRun["conclusion"] {
  if (!applyGates(results, settings).passed) return "failure";
  return results.unfinished.length > 0 || results.mutants.some(({ status }) => status === "pending")
    ? "neutral"
    : "success";
}
