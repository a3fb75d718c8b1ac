import { MATTER_OF_TASTE } from "../config/rules.ts";
import { byLine } from "../findings/findings.ts";
import { keysIn, keysOf, type Standing } from "../findings/fingerprint.ts";
import type { Group } from "../groups.ts";
import type { Finding } from "../results/model.ts";
import type { PullDiff } from "./pull-diff.ts";
import type { Thread } from "./threads.ts";

/** A finding with its path in the pull request's head, from the top of the repository. */
export interface PlacedFinding extends Finding {
  readonly path: string;
  /** How many lines its annotation takes. */
  readonly height: number;
}

interface Situation {
  /** Best first. */
  readonly findings: readonly PlacedFinding[];
  /** Of this project only. */
  readonly threads: readonly Thread[];
  readonly diff: PullDiff;
  readonly standingOf: (fingerprint: string) => Standing;
  readonly checker: string;
  readonly maxComments: number;
  /** The ids of the findings in the review that this run has posted already, if it has. It posts no second one. */
  readonly raised: ReadonlySet<string>;
}

export interface Retirement {
  readonly thread: Thread;
  readonly because: "fixed" | "withdrawn";
}

interface Reconciled {
  /** The findings of each line that gets a comment now. */
  readonly raise: readonly Group<PlacedFinding>[];
  /** Findings on changed lines that have no comment and get none. */
  readonly annotate: readonly PlacedFinding[];
  readonly retire: readonly Retirement[];
}

/** Decides what this push changes on the pull request. */
export function reconcile(situation: Situation): Reconciled {
  const { findings, threads, diff, raised } = situation;
  const maxComments = raised.size > 0 ? 0 : situation.maxComments;
  // Results made without a base do not know the changed lines, but GitHub does.
  const changed = findings
    .filter(({ onChangedLine, path, line }) => onChangedLine || diff.placeOf(path, line) === "added")
    .map((finding) => movedIntoDiff(finding, diff));
  const isSaid = saidIn(threads);
  // Earlier comments count toward the caps, or each re-run would post the next batch.
  const commentable = byLine(
    changed.filter((one) => (!one.unconfirmed || isSaid(one)) && diff.placeOf(one.path, one.line) !== "outside"),
  );
  const tooMuchTaste = new Set(
    commentable.filter(([{ rule }]) => rule === MATTER_OF_TASTE).slice(Math.floor(maxComments / 3)),
  );
  const best = new Set(
    commentable
      .filter((line) => !tooMuchTaste.has(line))
      .slice(0, maxComments)
      .flat(),
  );

  const unsaid = changed.filter((finding) => !raised.has(finding.id) && !isSaid(finding));
  return {
    raise: byLine(unsaid.filter((finding) => best.has(finding))),
    annotate: unsaid.filter((finding) => !best.has(finding)),
    retire: threads.flatMap((thread) => {
      const because = thread.state === "open" && !thread.hasReply ? whyRetired(thread, situation) : undefined;
      return because ? { thread, because } : [];
    }),
  };
}

/** A finding that was fixed and is back is news, unless a person closed its thread. */
export function saidIn(threads: readonly Thread[]): (finding: Finding) => boolean {
  const said = new Set(
    threads.flatMap(({ state, resolved, fingerprint }) => (state === "open" || resolved ? keysIn(fingerprint) : [])),
  );
  return (finding) => keysOf(finding).some((key) => said.has(key));
}

/** A long annotation can start above the hunk that changed it. Such a one never carries a suggestion, so it can move. */
function movedIntoDiff(finding: PlacedFinding, diff: PullDiff): PlacedFinding {
  const { path, line: first, height } = finding;
  if (diff.placeOf(path, first) !== "outside") return finding;
  const lines = Array.from({ length: height }, (_, offset) => first + offset);
  const line = lines.find((candidate) => diff.placeOf(path, candidate) === "added");
  return line === undefined ? finding : { ...finding, line };
}

function whyRetired({ fingerprint, path, checker }: Thread, situation: Situation): Retirement["because"] | undefined {
  const standing = situation.standingOf(fingerprint);
  // A file that was deleted, or has left the pull request, is in no plan again.
  if (standing === "unjudged") return situation.diff.lacks(path) ? "fixed" : undefined;
  // A run with nothing left to judge names no checker.
  return standing !== "open" && [checker, ""].includes(situation.checker) ? standing : undefined;
}
