import { setImmediate } from "node:timers/promises";
import { findingsOf, survivorsWithoutFinding } from "../findings/findings.ts";
import { applyGates, gatedFindings, hasGate } from "../findings/gates.ts";
import { auditSample, distrustShortcuts, recheck } from "../judging/audit.ts";
import type { Judging } from "../judging/judging.ts";
import { judgeMutants } from "../judging/verdicts.ts";
import type { Finding, Mutant } from "../results/model.ts";
import { mutantsOfShard, partName } from "../results/shards.ts";
import { examine } from "../rules/examine.ts";
import { traceToCalls } from "../rules/last-use.ts";
import { allSettledOrThrow } from "../system/promises.ts";
import { confirmFindings, markSuggestions } from "./confirm-findings.ts";

// From pending mutants to confirmed findings. The changed lines go first, since the review is about them.

/** Of `max-duration`, after which the survivors so far are examined before any more mutants are judged. */
const SHARE_FOR_MUTANTS = 0.8;

export interface JudgeOptions {
  /** A later job with no checker applies the gates, so unless they are known here any survivor could fail one. */
  readonly gatedElsewhere?: boolean;
  /** The other mutants stay pending. */
  readonly only?: (mutant: Mutant) => boolean;
  /** For the mutants that `only` has left: the rules look at their survivors, and at nothing a second time. */
  readonly keepsFindings?: boolean;
  /** The verdicts to take the audit's sample from. */
  readonly audited?: readonly Mutant[];
  /**
   * Called when the findings on changed lines are confirmed, and other verdicts are yet to be given or audited. The rest
   * waits for it, since the rules would keep this thread from it for seconds.
   */
  readonly onReviewReady?: (() => Promise<unknown>) | undefined;
  /** Tells the findings that have a comment from an earlier push. The review does not wait for the command on those. */
  readonly isSaid?: Promise<(finding: Finding) => boolean> | undefined;
  /** Called when the command has overturned a verdict that it did not give itself. */
  readonly onDisagreement?: (() => void) | undefined;
}

/** Ends a pass: what the resident checker or reuse said cannot be trusted. */
class Disagreement extends Error {}

function requireAgreement(disagreement: string | undefined): void {
  if (disagreement !== undefined) throw new Disagreement(disagreement);
}

/** Judges this shard's pending mutants, runs the rules, and has the user's command confirm what will be said or gated on. */
export async function judgePlan(judging: Judging, options: JudgeOptions = {}): Promise<void> {
  const { results, settings } = judging;
  try {
    await onePass(judging, options);
  } catch (error) {
    if (!(error instanceof Disagreement)) throw error;
    options.onDisagreement?.();
    await distrustShortcuts(error.message, judging);
    Object.assign(results, { findings: [], unfinished: [partName(settings.shard)] });
    await onePass(judging, options);
  }
}

async function onePass(
  judging: Judging,
  { gatedElsewhere = false, audited = [], only = () => true, onReviewReady, isSaid }: JudgeOptions,
): Promise<void> {
  const { results, settings } = judging;
  const own = mutantsOfShard(results.mutants, settings.shard);
  const part = partName(settings.shard);
  const isFinished = !results.unfinished.includes(part);
  const audit = auditorOf(audited, judging);
  if (!isFinished) await judgeLines("changed", own.filter(only), judging, audit);
  await confirmReview(judging, await isSaid);
  if (onReviewReady && own.some(({ judgedBy }) => judgedBy !== "command")) {
    // With no mutant on a changed line, nothing has waited for the baseline yet.
    await judging.judge.workers();
    if (!judging.isOver()) await onReviewReady();
  }
  if (isSaid) await confirmReview(judging);
  if (isFinished) await judgeLate(own.filter(only).filter(isPending), judging);
  else await judgeLines("other", own.filter(only), judging, audit);
  if (results.plan?.scope === "affected" && !isFinished) {
    await traceToCalls(judging);
    await confirmReview(judging);
  }
  if (!judging.isOver()) results.unfinished = results.unfinished.filter((name) => name !== part);

  // No gate passes on incomplete results, whatever the survivors.
  const isIncomplete = results.unfinished.includes(part) || own.some(isPending);
  const mayBeAnyGate = (gatedElsewhere || settings.shard !== undefined) && !hasGate(settings);
  if (!isIncomplete && (mayBeAnyGate || settings.failOnFindings)) {
    requireAgreement(await confirmFindings(gatedFindings(results, settings), judging));
  }
  const gated = mayBeAnyGate ? own : applyGates({ ...results, mutants: own }, settings).culprits;
  const culprits = isIncomplete ? [] : unconfirmed(gated);
  if (culprits.length > 0) judging.log.info(`Confirming ${culprits.length} verdict(s) with the command.`);
  await audit(culprits);
}

/** Has the command judge again a sample of the verdicts since the last audit, and these others with it. */
type Audit = (others?: readonly Mutant[]) => Promise<void>;

function auditorOf(audited: readonly Mutant[], judging: Judging): Audit {
  const covered = new Set<Mutant>();
  return async (others = []) => {
    // Even when time is up, the resident checker does not go wholly unchecked.
    const isChecked = covered.size > 0 || audited.some(({ judgedBy }) => judgedBy === "command");
    const fresh = judging.isOver() && isChecked ? [] : audited.filter((one) => !isPending(one) && !covered.has(one));
    for (const mutant of fresh) covered.add(mutant);
    const sample = auditSample(fresh, await judging.judge.resident());
    const { agreed, disagreement } = await recheck([...new Set([...sample, ...others])], judging);
    requireAgreement(disagreement);
    if (sample.length > 0)
      judging.log.info(`Audit: the command agrees with ${agreed} verdict(s) that it judged again.`);
  };
}

async function judgeLines(
  lines: "changed" | "other",
  own: readonly Mutant[],
  judging: Judging,
  audit: Audit,
): Promise<void> {
  const mutants = own.filter(({ onChangedLine }) => onChangedLine === (lines === "changed"));
  const verdicts = judgeMutants(mutants.filter(isPending), {
    ...judging,
    isOver: () => judging.isOver(SHARE_FOR_MUTANTS),
  });
  const judgedAt = verdicts.then(() => performance.now());
  // The rules that need no mutants read the source meanwhile, once the checker has its first questions.
  await allSettledOrThrow([judgedAt, setImmediate().then(() => examine({ survivors: [], lines }, judging))]);
  const left = mutants.filter(isPending);
  async function examineSurvivors(): Promise<void> {
    await examine({ survivors: mutants.filter(hasSurvived), lines: undefined }, judging);
    const seconds = (performance.now() - (await judgedAt)) / 1000;
    if (mutants.length > 0) judging.log.info(`Examined the ${lines} lines (${seconds.toFixed(1)} s).`);
  }
  // The rules leave most cores idle. No review waits for those of the other lines.
  const audits = lines === "other" && left.length === 0 ? [audit()] : [];
  await allSettledOrThrow([...audits, setImmediate().then(examineSurvivors)]);
  if (left.length === 0) return;
  await confirmReview(judging);
  await audit();
  await judgeLate(left, judging);
}

/** Mutants whose lines the rules have looked at already. */
async function judgeLate(mutants: readonly Mutant[], judging: Judging): Promise<void> {
  if (mutants.length === 0) return;
  await judgeMutants(mutants, judging);
  await examine({ survivors: mutants.filter(hasSurvived), lines: undefined }, judging);
}

/** Not cut to `max-comments`: which findings get a comment is only known when publishing. */
async function confirmReview(judging: Judging, canWait?: (finding: Finding) => boolean): Promise<void> {
  const { results, settings } = judging;
  const findings = findingsOf(results, settings).filter(({ onChangedLine }) => onChangedLine);
  const remarked = settings.commentOn === "survivors" ? survivorsWithoutFinding(results, settings) : [];
  if (judging.isOver()) return;
  const due = findings.filter((finding) => finding.unconfirmed && !canWait?.(finding));
  if (due.length > 0) {
    await allSettledOrThrow([confirmFindings(due, judging).then(requireAgreement), markSuggestions(findings, judging)]);
  }
  const open = unconfirmed(remarked.filter(({ onChangedLine }) => onChangedLine));
  requireAgreement((await recheck(open, judging)).disagreement);
}

const isPending = ({ status }: Mutant) => status === "pending";
const hasSurvived = ({ status }: Mutant) => status === "survived";

/** The survivors that only the resident checker has judged. */
export function unconfirmed(mutants: readonly Mutant[]): Mutant[] {
  return mutants.filter((mutant) => hasSurvived(mutant) && mutant.judgedBy === "resident");
}
