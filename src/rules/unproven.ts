import type { Settings } from "../config/settings.ts";
import { survivorsWithoutFinding } from "../findings/findings.ts";
import { type Group, groupBy } from "../groups.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { Finding, Mutant, Results } from "../results/model.ts";
import { heldBackByPlace, isApplication, narrows, rankOf } from "./candidates.ts";
import type { Claim } from "./rule.ts";
import { findingOf } from "./to-finding.ts";
import { unfedUnions } from "./unfed-unions.ts";
import { triedWith } from "./wording.ts";

// What can be said of survivors with no checker at hand: only what was tried.

/** Results from release 1.0, or from another program, hold no findings. Theirs are made from the survivors. */
export function withFindings(results: Results, settings: Pick<Settings, "application">): Results {
  if (results.findings !== undefined) return results;
  const application = isApplication({ settings, results });
  const unfed = unfedUnions(results.mutants);
  const mutants = results.mutants.map((mutant) => {
    if (mutant.status !== "survived") return mutant;
    const doubt = unfed.has(mutant) ? "untyped-value" : mutant.change?.doubt;
    const doubted = doubt === undefined ? undefined : { kind: "unproven", why: doubt.replaceAll("-", " ") };
    return { ...mutant, heldBack: heldBackByPlace(mutant, application) ?? doubted };
  });
  const candidates = mutants.filter(({ status, heldBack }) => status === "survived" && !heldBack);
  const findings = byAnnotation(candidates).map((survivors) => {
    const [best] = survivors;
    const claim = claimOf(survivors, results);
    const isSafe = best.change?.importSafe !== false && best.change?.stillHandledBy === undefined;
    const rule = narrows(best) ? "unused-member" : "concrete-parameter";
    const finding = findingOf({ ...claim, advice: adviceOn(best), edits: isSafe ? best.edits : [] }, rule, results);
    const edit = isSafe ? { patch: best.patch, suggestionSet: best.suggestionSet } : {};
    return { ...finding, ...edit, unconfirmed: isUnconfirmed(survivors) };
  });
  return { ...results, mutants, findings };
}

/** For `comment-on: survivors`: those on changed lines that are no finding. */
export function survivorRemarks(results: Results, settings: Settings): Finding[] {
  const others = survivorsWithoutFinding(results, settings).filter(({ onChangedLine }) => onChangedLine);
  return byAnnotation(others).map((survivors) => ({
    ...findingOf(claimOf(survivors, results), "survivor", results),
    unconfirmed: isUnconfirmed(survivors),
  }));
}

/** Each annotation's survivors, best first. */
export function byAnnotation(survivors: readonly Mutant[]): Group<Mutant>[] {
  const keyOf = (mutant: Mutant) =>
    JSON.stringify([mutant.file, annotationEditOf(mutant)?.start ?? [mutant.line, mutant.original], narrows(mutant)]);
  return [
    ...groupBy(
      survivors.toSorted((a, b) => rankOf(a) - rankOf(b)),
      keyOf,
    ).values(),
  ];
}

export function claimOf(survivors: Group<Mutant>, results: Results): Claim {
  const [best] = survivors;
  const span = annotationEditOf(best) ?? { start: 0, end: 0 };
  const tried = triedWith(survivors, results);
  return {
    file: best.file,
    span,
    survivors,
    rank: rankOf(best),
    advice: "",
    reason: "",
    tried,
    evidence: [],
    edits: [],
  };
}

export function adviceOn({ change, mutated }: Mutant): string {
  const edit = change?.removed === undefined ? `Write \`${change?.to ?? mutated}\`` : `Drop \`${change.removed}\``;
  const handled = change?.stillHandledBy === undefined ? "" : ` \`${change.stillHandledBy}\` still handles it.`;
  return `${edit}, unless code that the checker cannot see needs the type as it is.${handled}`;
}

function isUnconfirmed(survivors: readonly Mutant[]): boolean {
  return survivors.some(({ judgedBy }) => judgedBy === "resident");
}
