import { RULE_NAMES } from "../config/rules.ts";
import type { Settings } from "../config/settings.ts";
import { type Group, groupBy } from "../groups.ts";
import type { Finding, Mutant, Results } from "../results/model.ts";
import { unacceptedSurvivors } from "./baseline.ts";

export type FindingSettings = Pick<Settings, "rules" | "baseline" | "updateBaseline">;

/**
 * The stored findings that the baseline file does not accept. Changed lines first, then best first. A rule's default
 * hides none, since a job that only publishes may lack the configuration that turned it on.
 */
export function findingsOf(results: Results, settings: FindingSettings): Finding[] {
  const unaccepted = new Set(unacceptedSurvivors(results, settings).map(({ id }) => id));
  return (results.findings ?? [])
    .filter(
      ({ rule, mutants }) =>
        settings.rules[rule] !== false && (mutants.length === 0 || mutants.some((id) => unaccepted.has(id))),
    )
    .sort(bestFirst);
}

/** The survivors that the baseline file does not accept, and that no finding speaks for. */
export function survivorsWithoutFinding(results: Results, settings: FindingSettings): Mutant[] {
  const spokenFor = new Set(findingsOf(results, settings).flatMap(({ mutants }) => mutants));
  return unacceptedSurvivors(results, settings).filter(({ id }) => !spokenFor.has(id));
}

/** The findings of each line, which share one comment. They keep their order. */
export function byLine<F extends Finding>(findings: readonly F[]): Group<F>[] {
  return [...groupBy(findings, ({ file, line }) => `${line}:${file}`).values()];
}

function bestFirst(a: Finding, b: Finding): number {
  const order = ({ rule }: Finding) => [...RULE_NAMES, rule].indexOf(rule);
  return (
    Number(b.onChangedLine) - Number(a.onChangedLine) ||
    order(a) - order(b) ||
    a.rank - b.rank ||
    Number(a.file > b.file) - Number(a.file < b.file) ||
    a.line - b.line ||
    a.column - b.column
  );
}
