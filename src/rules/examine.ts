import { rulesOn } from "../config/rules.ts";
import { markedLines } from "../filters/always.ts";
import type { Judge } from "../judging/judge.ts";
import type { Judging } from "../judging/judging.ts";
import { memo } from "../memo.ts";
import { baseOf } from "../project/base.ts";
import type { Span } from "../python/expression.ts";
import type { Module } from "../python/model.ts";
import { UnreadableSource } from "../python/parser.ts";
import type { Mutant } from "../results/model.ts";
import { inHeadLines, locate } from "../results/positions.ts";
import { shareOfShard } from "../results/shards.ts";
import { allSettledOrThrow } from "../system/promises.ts";
import { heldBackByPlace, isApplication } from "./candidates.ts";
import { frameworkTest } from "./frameworks.ts";
import { RULES } from "./index.ts";
import { findingOf } from "./to-finding.ts";

/** What to look at now. */
export interface Batch {
  readonly survivors: readonly Mutant[];
  /** Which lines the rules that need no mutants look at; unset, none. */
  readonly lines: "changed" | "other" | undefined;
}

const silencedLines = memo((module: Module) => markedLines(module, ["pragma: no mutate"]));

function isSilenced(module: Module | UnreadableSource, span: Span): boolean {
  if (module instanceof UnreadableSource) return false;
  return module.lines.numbersOf(span).some((line) => silencedLines(module).has(line));
}

/** To a rule, no answer is no proof. A gate must also know that it was not for want of a finding. */
function notingTimeouts({ judge, results, isOver }: Judging): Judge {
  return {
    async try(edits, options) {
      const answer = await judge.try(edits, { ...options, isOver });
      if (answer.is === "inconclusive" && answer.timedOut) results.proofTimedOut = true;
      return answer;
    },
    knownErrors: () => judge.knownErrors(),
    workers: () => judge.workers(),
    resident: () => judge.resident(),
    distrustResident: () => judge.distrustResident(),
  };
}

/** Runs the rules. It stores their findings, and with each other survivor what holds it back. */
export async function examine({ survivors, lines }: Batch, judging: Judging): Promise<void> {
  const { project, settings, results } = judging;
  const base = baseOf(project, results.base);
  const application = isApplication(judging);
  const heldBackByFramework = frameworkTest(project, settings);
  for (const mutant of survivors) mutant.heldBack = heldBackByPlace(mutant, application) ?? heldBackByFramework(mutant);
  const wantsLines = lines === "changed" || (lines === "other" && results.plan?.scope !== "changed-lines");
  // Of the other files, only some parameters are in scope.
  const inScope = Object.keys(results.files).filter((file) => results.plan?.scope !== "affected" || base.has(file));
  const findings = new Map(results.findings?.map((finding) => [finding.id, finding]));
  const isSpokenOf = (file: string, span: Span) =>
    [...findings.values()].some(
      (other) => other.mutants.length === 0 && other.file === file && other.span?.start === span.start,
    );
  const examination = {
    ...judging,
    judge: notingTimeouts(judging),
    survivors: survivors.filter(({ heldBack }) => heldBack === undefined),
    modules: (wantsLines ? shareOfShard(inScope, (file) => file, settings.shard) : [])
      .filter((file) => lines === "other" || results.files[file]?.changedLines?.length)
      .map((file) => project.modules.read(file))
      .filter((module): module is Module => !(module instanceof UnreadableSource)),
    covers(module: Module, span: Span) {
      const position = locate(results, module.file, span);
      return (
        position?.onChangedLine === (lines === "changed") && !isSilenced(module, span) && !isSpokenOf(module.file, span)
      );
    },
  };

  const rules = judging.isOver() ? [] : RULES.filter(({ name }) => rulesOn(settings.rules).includes(name));
  // One reads the source while another waits for the checker. Where two speak of one place, the earlier wins.
  const examining = rules.map(async (rule) => ({ rule, ...(await rule.examine(examination)) }));
  await allSettledOrThrow(examining);
  for (const { rule, claims, heldBack = [] } of await Promise.all(examining)) {
    for (const [mutant, { kind, why, evidence = [] }] of heldBack) {
      const inHead = inHeadLines(results, why ?? "", evidence);
      mutant.heldBack = { kind, why: why && inHead.text, evidence: evidence.length > 0 ? inHead.evidence : undefined };
    }
    const fresh = claims.filter(({ file, span, survivors }) => survivors.length > 0 || !isSpokenOf(file, span));
    for (const claim of fresh.filter(({ file, span }) => !isSilenced(project.modules.read(file), span))) {
      const finding = findingOf(claim, rule.name, results);
      findings.set(finding.id, finding);
    }
  }
  results.findings = [...findings.values()];
  judging.save();
}
