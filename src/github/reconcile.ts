import { byAnnotation, type Finding } from "../findings/findings.ts";
import { type Standing, sameFinding } from "../findings/fingerprint.ts";
import type { Group } from "../groups.ts";
import type { Mutant } from "../results/model.ts";
import type { PullDiff } from "./pull-diff.ts";
import type { Thread } from "./threads.ts";

/** A finding with its path in the pull request's head, from the top of the repository. */
export interface PlacedFinding extends Finding {
  readonly path: string;
}

interface Situation {
  /** Best first. */
  readonly findings: readonly PlacedFinding[];
  /** Of this project only. */
  readonly threads: readonly Thread[];
  readonly diff: PullDiff;
  readonly standingOf: (fingerprint: string) => Standing;
  readonly fingerprintOf: (survivors: Group<Mutant>) => string;
  readonly checker: string;
  readonly maxComments: number;
}

interface Reconciled {
  /** Findings that get a comment now. */
  readonly raise: readonly PlacedFinding[];
  /** Findings on changed lines that have no comment and get none. */
  readonly annotate: readonly PlacedFinding[];
  /** Comments to mark as fixed. */
  readonly retire: readonly Thread[];
}

/** Decides what this push changes on the pull request. */
export function reconcile(situation: Situation): Reconciled {
  const { findings, threads, diff, maxComments } = situation;
  // Results made without a base do not know the changed lines, but GitHub does.
  const changed = findings
    .filter(({ onChangedLine, path, line }) => onChangedLine || diff.placeOf(path, line) === "added")
    .map((finding) => movedIntoDiff(finding, diff));
  // Earlier comments count toward the cap, or each re-run would post the next batch.
  const best = changed
    .filter(({ confirmed, path, line }) => confirmed && diff.placeOf(path, line) !== "outside")
    .slice(0, maxComments);
  const rest = changed.filter((finding) => !best.includes(finding));
  return {
    raise: best.flatMap((finding) => unsaidPart(finding, situation) ?? []),
    annotate: rest.flatMap((finding) => unsaidPart(finding, situation) ?? []),
    retire: threads.filter((thread) => thread.state === "open" && !thread.hasReply && isFixed(thread, situation)),
  };
}

/** The finding without the annotations that an earlier comment is about; unset where that leaves none. */
function unsaidPart(finding: PlacedFinding, { threads, fingerprintOf }: Situation): PlacedFinding | undefined {
  // A finding that was fixed and is back is news, unless a person closed its thread.
  const said = threads.filter(({ state, resolved }) => state === "open" || resolved);
  const isSaid = (fingerprint: string) => said.some((thread) => sameFinding(thread.fingerprint, fingerprint));
  if (!isSaid(finding.fingerprint)) return finding;
  const [first, ...others] = byAnnotation(finding).flatMap((group) => (isSaid(fingerprintOf(group)) ? [] : group));
  return first && { ...finding, survivors: [first, ...others], fingerprint: fingerprintOf([first, ...others]) };
}

/** A long annotation can start above the hunk that changed it. Such a one never carries a suggestion, so it can move. */
function movedIntoDiff(finding: PlacedFinding, diff: PullDiff): PlacedFinding {
  const { path, line: first, survivors } = finding;
  if (diff.placeOf(path, first) !== "outside") return finding;
  const length = survivors.reduce((least, { original }) => Math.min(least, original.split("\n").length), Infinity);
  const lines = Array.from({ length }, (_, offset) => first + offset);
  return { ...finding, line: lines.find((line) => diff.placeOf(path, line) === "added") ?? first };
}

function isFixed({ fingerprint, path, checker }: Thread, situation: Situation): boolean {
  const standing = situation.standingOf(fingerprint);
  // A file that was deleted, or has left the pull request, is in no plan again.
  if (standing === "unjudged") return situation.diff.lacks(path);
  // A run with nothing left to judge names no checker.
  return standing === "fixed" && [checker, ""].includes(situation.checker);
}
