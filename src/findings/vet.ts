import { createHash } from "node:crypto";
import type { Settings } from "../config/settings.ts";
import type { Lab } from "../judging/lab.ts";
import type { Mutant, Results } from "../results/model.ts";
import { type Finding, type FindingSettings, findingsOf } from "./findings.ts";
import { doubtWhereNoneIsAllowed } from "./strict-none.ts";
import { suggestibleSurvivors } from "./suggestion.ts";

/**
 * Does all that a review needs a checker for, and records it in the mutants, so that publishing needs none: the
 * user's command confirms each survivor that could get a comment, and passes with all suggestions applied at once.
 */
export async function vetFindings(
  results: Results,
  lab: Lab,
  settings: FindingSettings & Pick<Settings, "maxComments">,
): Promise<void> {
  await doubtWhereNoneIsAllowed(results, lab, settings);
  await lab.confirm(commentable(results, settings).flatMap(({ survivors }) => survivors));

  const confirmed = commentable(results, settings).filter((finding) => finding.confirmed);
  const candidates = confirmed.map((finding) => suggestibleSurvivors(finding, results));
  for (const mutant of results.mutants) delete mutant.suggestionSet;
  // A first review holds only the best findings, so those must pass without the rest.
  const firstReview = await largestPassingSet([], candidates.slice(0, settings.maxComments).flat(), lab);
  const suggested = await largestPassingSet(firstReview, candidates.slice(settings.maxComments).flat(), lab);
  const name = createHash("sha256")
    .update(suggested.map(({ id }) => id).join())
    .digest("hex")
    .slice(0, 12);
  for (const mutant of suggested) mutant.suggestionSet = name;
}

/** Not cut to `max-comments`: which of them were posted before is only known when publishing. */
function commentable(results: Results, settings: FindingSettings): Finding[] {
  return findingsOf(results, settings).filter(({ onChangedLine }) => onChangedLine);
}

/** Adds as many candidates to `passing` as it can, earlier ones first. One run is enough unless two of them clash. */
async function largestPassingSet(passing: Mutant[], candidates: Mutant[], lab: Lab): Promise<Mutant[]> {
  const all = [...passing, ...candidates];
  if (candidates.length === 0 || all.length === 1 || (await lab.passesTogether(all))) return all;
  if (candidates.length === 1) return passing;
  const half = Math.ceil(candidates.length / 2);
  const withFirstHalf = await largestPassingSet(passing, candidates.slice(0, half), lab);
  return largestPassingSet(withFirstHalf, candidates.slice(half), lab);
}
