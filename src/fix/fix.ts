import { rmSync } from "node:fs";
import { join } from "node:path";
import { findingsOf } from "../findings/findings.ts";
import type { Log } from "../log.ts";
import { judge, type OpenRun, type PlanOptions, plan, type Run, withOpenRun } from "../pipeline/run.ts";
import type { Planned } from "../planning/plan.ts";
import type { Finding, Mutant, Results } from "../results/model.ts";
import { heldBackByPlace, narrows } from "../rules/candidates.ts";
import { stateFolderOf } from "../sandbox/state-folder.ts";
import { type Choice, chooseEdits, type LeftOut } from "./choose-edits.ts";
import { withLaterResults } from "./later-results.ts";
import { changesAfter, inOneStep, type Rewrite, textsAfter, writeAll } from "./rewrites.ts";

// One edit can free another, so `fix` goes in rounds: judge, try the findings' edits together, write them. Each round is
// a run of its own, since a resident checker that had to take all earlier edits with every question would be slow.

export interface FixRequest {
  readonly plan: PlanOptions;
  /** The rules whose edits are wanted. */
  readonly rules: readonly string[];
  /** Keeps the edits in memory. */
  readonly isPreview: boolean;
  readonly onPlanned: (planned: Planned) => void;
}

export interface Fixed {
  /** Each in the line numbers of its round. */
  readonly applied: readonly Finding[];
  readonly leftOut: readonly LeftOut[];
  readonly rewrites: readonly Rewrite[];
  /** Of the files as they now are on disk, and stored. */
  readonly results: Results;
}

/** For use `inProject`. */
export async function fixProject(run: Run, request: FixRequest): Promise<Fixed> {
  const applied: Finding[] = [];
  const rewrites: Rewrite[] = [];
  const previewPath = join(stateFolderOf(run.settings), "preview.json");
  const log = logsOfRounds(run.log);
  const settings = { ...run.settings, allowDirty: true };
  // Reuse goes by the files on disk.
  const later: Run = request.isPreview
    ? { log: log.later, settings: { ...settings, incremental: false, refresh: false }, resultsPath: previewPath }
    : { ...run, log: log.later, settings };

  const first = await withOpenRun({ ...run, log: log.first, settings }, (open) => oneRound(open, request));
  let round = first;
  const failed = [...first.leftOut];
  try {
    while (round.rewrites.length > 0) {
      applied.push(...round.applied);
      rewrites.push(...round.rewrites);
      run.log.info(
        `${request.isPreview ? "Found" : "Applied"} ${applied.length} edit(s). Looking for any that follow.`,
      );
      const earlier = { ...round, history: rewrites };
      const drafts = request.isPreview ? textsAfter(rewrites) : undefined;
      round = await withOpenRun(later, (open) => oneRound(open, request, earlier), drafts);
      failed.push(...round.leftOut);
    }
  } finally {
    rmSync(previewPath, { force: true });
  }
  const { results } = request.isPreview ? first : round;
  // An edit that clashes with an applied one is no finding in the rounds after.
  const leftOut = new Map(failed.map((one) => [one.finding.id, one]));
  for (const { id } of applied) leftOut.delete(id);
  return { applied, leftOut: [...leftOut.values()], rewrites: inOneStep(rewrites), results };
}

interface Round extends Omit<Choice, "texts"> {
  /** From before its rewrites. */
  readonly results: Results;
  readonly rewrites: readonly Rewrite[];
  /** What the round after it is to plan. */
  readonly next: PlanOptions;
}

async function oneRound(
  open: OpenRun,
  request: FixRequest,
  earlier?: Round & { readonly history: readonly Rewrite[] },
): Promise<Round> {
  const { project, settings } = open;
  const options = earlier?.next ?? request.plan;
  const planned = await plan(open, { ...options, thenJudge: true });
  if (!earlier) request.onPlanned(planned);
  await judge(open, planned.results, { only: (mutant) => mayLeadToFinding(mutant, settings.application) });
  const results = earlier ? withLaterResults(earlier.results, planned.results) : planned.results;

  const wanted = () =>
    findingsOf(results, settings).filter(({ rule, edits }) => request.rules.includes(rule) && edits.length > 0);
  const tried = wanted();
  let choice = await choose(tried, open, earlier?.history);
  // The other mutants only make the score, so they wait for the texts that stay on disk.
  if (request.isPreview ? !earlier : choice.rewrites.length === 0) {
    await judge(open, results, { keepsFindings: true });
    const now = wanted();
    if (now.length !== tried.length) choice = await choose(now, open, earlier?.history);
  }

  const { rewrites } = choice;
  const related = project.imports.relatedTo(rewrites.map(({ file }) => file));
  const next = {
    ...options,
    changes: options.changes && changesAfter(options.changes, rewrites),
    paths: related.filter((file) => Object.hasOwn(results.files, file)),
  };
  open.signal.throwIfAborted();
  if (!request.isPreview) writeAll(project.root, rewrites);
  return { ...choice, results, next };
}

/** It decides only what is judged first. */
function mayLeadToFinding(mutant: Mutant, application: boolean): boolean {
  return !heldBackByPlace(mutant, application) && (narrows(mutant) || mutant.operator !== "AddOptional");
}

async function choose(findings: readonly Finding[], { project, judge }: OpenRun, history: readonly Rewrite[] = []) {
  const { applied, leftOut, texts } = await chooseEdits(findings, project, judge);
  const rewrites = [...texts].map(([file, after]) => ({ file, before: project.textOf(file) ?? "", after }));
  const isRepeat = ({ file, after }: Rewrite) =>
    [...history, ...rewrites].some((old) => old.file === file && old.before === after);
  if (!rewrites.every(isRepeat)) return { applied, leftOut, rewrites };
  // Two rules could undo each other's edits for ever.
  const undoing = applied.map((finding) => ({ finding, why: "It would undo an earlier edit." }));
  return { applied: [], leftOut: [...leftOut, ...undoing], rewrites: [] };
}

/** Later rounds would repeat how the checker is set up, and each warning. */
function logsOfRounds(log: Log): { first: Log; later: Log } {
  const said = new Set<string>();
  const once = (say: (message: string) => void) => (message: string) => {
    if (!said.has(message)) say(message);
    said.add(message);
  };
  const first = { ...log, info: once(log.info), warn: once(log.warn) };
  return { first, later: { ...first, info() {} } };
}
