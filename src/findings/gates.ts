import { MATTER_OF_TASTE } from "../config/rules.ts";
import type { Settings } from "../config/settings.ts";
import { firstFew } from "../listing.ts";
import type { Log } from "../log.ts";
import { cite } from "../results/evidence.ts";
import type { Finding, Mutant, Results } from "../results/model.ts";
import { type Tally, tally } from "../results/tally.ts";
import { unacceptedSurvivors } from "./baseline.ts";
import { type FindingSettings, findingsOf } from "./findings.ts";

export type GateSettings = Pick<Settings, "failOnFindings" | "failUnder"> & FindingSettings;

export interface Gates {
  readonly passed: boolean;
  /** Whole sentences, each with its way out. */
  readonly failures: string[];
  /** The survivors that make a gate fail. */
  readonly culprits: Mutant[];
}

export function hasGate({ failOnFindings, failUnder, baseline, updateBaseline }: GateSettings): boolean {
  return failOnFindings || failUnder !== undefined || (baseline !== undefined && !updateBaseline);
}

/** A part says nothing about whether the whole passes. */
export function withoutGatesForShard(settings: Settings, log: Log): Settings {
  const { shard } = settings;
  if (shard === undefined || shard.count === 1 || !hasGate(settings)) return settings;
  log.info(
    "Gates are not applied to one shard, and only say which survivors to confirm. " +
      'Set them with mode: publish, or with "report", too.',
  );
  return { ...settings, failOnFindings: false, failUnder: undefined, baseline: undefined };
}

export function applyGates(results: Results, settings: GateSettings): Gates {
  // Read even when it is about to be updated, so that a broken file is reported before the work.
  const unaccepted = unacceptedSurvivors(results, settings);
  const checksBaseline = settings.baseline !== undefined && !settings.updateBaseline;
  if (!hasGate(settings)) return { passed: true, failures: [], culprits: [] };

  // A timeout could have gone either way, so a gate must pass with each taken for a survivor.
  const atWorst = results.mutants.map(
    (mutant): Mutant => (mutant.status === "timeout" ? { ...mutant, status: "survived" } : mutant),
  );
  const unexcused = checksBaseline ? unacceptedSurvivors({ ...results, mutants: atWorst }, settings).length : 0;
  const counts = tally(results.mutants);
  const tooLow = scoreFailure(counts, settings.failUnder);
  const newSurvivors = checksBaseline ? unaccepted : [];
  const mayBeTooLow = (tally(atWorst).score ?? 100) < (settings.failUnder ?? 0);
  const restsOnTimeouts = (mayBeTooLow && !tooLow) || unexcused > newSurvivors.length;
  const failures = [
    incompleteFailure(counts),
    ...(settings.failOnFindings ? findingFailures(results, settings) : []),
    tooLow,
    baselineFailure(newSurvivors),
    restsOnTimeouts
      ? `${counts.timeout} mutant(s) timed out, and the gate would fail if they survived. Raise timeout.`
      : undefined,
  ].flatMap((text) => text ?? []);
  const culprits = mayBeTooLow ? results.mutants.filter(({ status }) => status === "survived") : newSurvivors;
  return { passed: failures.length === 0, failures, culprits };
}

/** Those that `fail-on-findings` fails on: the ones that the change brought or, with no base, all. */
export function gatedFindings(results: Results, settings: FindingSettings): Finding[] {
  const hasBase = results.base !== undefined || (results.plan?.scope ?? "all") !== "all";
  return findingsOf(results, settings).filter(
    ({ rule, onChangedLine }) => rule !== MATTER_OF_TASTE && (onChangedLine || !hasBase),
  );
}

function findingFailures(results: Results, settings: FindingSettings): (string | undefined)[] {
  const findings = gatedFindings(results, settings);
  const proven = findings.filter(({ unconfirmed }) => !unconfirmed);
  const open = findings.filter(({ unconfirmed }) => unconfirmed);
  const places = (some: readonly Finding[]) => firstFew([...new Set(some.map(cite))]);
  const isSaid = results.mutants.some(({ status }) => status === "pending");
  // It might have survived, and then been a finding.
  const unjudged = results.mutants.filter(
    ({ status, change, onChangedLine }) =>
      status === "timeout" && change?.direction !== "widen" && (onChangedLine || results.base === undefined),
  );
  return [
    proven.length > 0 &&
      `${proven.length} finding(s) fail fail-on-findings: ${places(proven)}. Fix each, or mark its line "# pragma: no mutate".`,
    open.length > 0 &&
      `${open.length} finding(s) could not be confirmed with test-command, so fail-on-findings does not pass: ${places(open)}. Raise timeout or max-duration.`,
    results.unfinished.length > 0 &&
      !isSaid &&
      'The rules have not looked at everything, and fail-on-findings never passes on an unfinished run. Run "exec", or raise max-duration.',
    (unjudged.length > 0 || results.proofTimedOut) &&
      "The checker timed out on a mutant or a proof that may hide a finding, so fail-on-findings does not pass. Raise timeout.",
  ].map((text) => text || undefined);
}

function incompleteFailure({ pending, error, timeout, score }: Tally): string | undefined {
  if (pending > 0) {
    return (
      `${pending} mutant(s) are still pending, and a gate never passes on incomplete results. ` +
      'Run "exec" again, raise max-duration or use shards.'
    );
  }
  if (score === undefined && error > 0) {
    return (
      `No mutant was killed or survived (${error} error, ${timeout} timeout), so the gate has nothing to go by. ` +
      "Check test-command and timeout."
    );
  }
  return undefined;
}

function scoreFailure(
  { score, killed, survived, unchecked }: Tally,
  failUnder: number | undefined,
): string | undefined {
  if (failUnder === undefined) return undefined;
  if (score === undefined && unchecked > 0 && failUnder > 0) {
    return (
      `There is no score to hold against fail-under: the checker does not look at ${unchecked} mutant(s). ` +
      "Have test-command check that code, or leave it out with excluded-modules."
    );
  }
  if (score === undefined || score >= failUnder) return undefined;
  // 79.96 must not read "80.0 is below 80".
  const shown = Number(score.toFixed(1)) < failUnder ? score.toFixed(1) : Math.floor(score * 1000) / 1000;
  return (
    `The score, ${shown}% (${killed} of ${killed + survived} killed), is below fail-under (${failUnder}%). ` +
    "Tighten the annotations that have survivors, or add checked code that relies on them."
  );
}

function baselineFailure(newSurvivors: readonly Mutant[]): string | undefined {
  if (newSurvivors.length === 0) return undefined;
  return `${newSurvivors.length} survivor(s) are not in the baseline file. Fix them, or accept them with --update-baseline.`;
}
