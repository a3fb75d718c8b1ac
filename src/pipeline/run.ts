import { defaultCheck } from "../checkers/default-command.ts";
import type { Scope, Settings } from "../config/settings.ts";
import { UserError } from "../errors.ts";
import { applyGates } from "../findings/gates.ts";
import { projectDirectory } from "../git/changes.ts";
import type { Changes } from "../git/file-change.ts";
import { commonErrorWarning } from "../judging/common-error.ts";
import { beginJudging, type Judging } from "../judging/judging.ts";
import { type CheckerJudge, withJudge } from "../judging/open-judge.ts";
import { groundsOf } from "../judging/reuse/conditions.ts";
import { type Reuse, reuseKills } from "../judging/reuse/reuse.ts";
import { forgetOutdatedVerdicts, projectDigest, requireEdits, requirePlannedTexts } from "../judging/stored-plan.ts";
import { setVerdict } from "../judging/verdict.ts";
import type { Log } from "../log.ts";
import { type Planned, planMutants } from "../planning/plan.ts";
import { openProject, type Project } from "../project/project.ts";
import { fileEditsOf } from "../python/edits.ts";
import { autosave } from "../results/autosave.ts";
import type { Mutant, Results } from "../results/model.ts";
import { beginShard, mutantsOfShard, partName } from "../results/shards.ts";
import { writeResults } from "../results/store.ts";
import { withProjectLock } from "../sandbox/lock.ts";
import { recoverProject } from "../sandbox/recovery.ts";
import type { Texts } from "../sandbox/tree.ts";
import { inBackground, once } from "../system/promises.ts";
import { withStopSignal } from "../system/stop-signal.ts";
import { type JudgeOptions, judgePlan } from "./judge-plan.ts";

// The stages in order, as the action and the command line both run them.

export interface Run {
  readonly settings: Settings;
  readonly log: Log;
  /** Absolute. */
  readonly resultsPath: string;
}

/** A run that has the project to itself, and a judge for it. */
export interface OpenRun extends Run {
  readonly project: Project;
  readonly judge: CheckerJudge;
  readonly signal: AbortSignal;
}

/** Wraps whatever reads or mutates the source: another run's mutant, live or left behind, must not pass for it. */
export function inProject<T>({ settings, log }: Run, work: () => Promise<T>): Promise<T> {
  return withProjectLock(settings, log, async () => {
    await recoverProject(settings, log);
    return work();
  });
}

/**
 * For use `inProject`. A request to stop ends `work`, and whatever the judge has started. With `drafts`, it is a run on
 * the project as it would be if it held those texts.
 */
export async function withOpenRun<T>(
  { settings, log, resultsPath }: Run,
  work: (run: OpenRun) => Promise<T>,
  drafts?: Texts,
): Promise<T> {
  const onDisk = await openProject(settings);
  const project = drafts ? await openProject(settings, drafts) : onDisk;
  return withStopSignal((signal) =>
    withJudge({ project: onDisk, drafts, settings, log, signal, ownFiles: [resultsPath] }, (judge) =>
      work({ settings, log, resultsPath, project, judge, signal }),
    ),
  );
}

export interface PlanOptions {
  readonly scope: Scope;
  readonly changes?: Changes | undefined;
  /** What the user called the base of `changes`. */
  readonly since?: string | undefined;
  /** Narrows the scope to these files and folders, given from the root. */
  readonly paths?: readonly string[] | undefined;
  /** Judging follows, so the checker may start before the plan is complete. */
  readonly thenJudge?: boolean;
  /** Called once, before it does. */
  readonly beforeChecker?: () => Promise<unknown>;
}

/** Makes the mutants and stores them as pending. */
export async function plan(run: OpenRun, options: PlanOptions): Promise<Planned> {
  const { project, settings, log, resultsPath, signal } = run;
  const { thenJudge, beforeChecker, ...request } = options;
  const directory = await projectDirectory(settings);
  const mayStart = once(async () => beforeChecker?.());
  async function startChecker(files: readonly string[]): Promise<void> {
    // A missing checker is an error only once it is needed.
    if (!(await run.judge.recognised().catch(() => undefined))) return;
    await mayStart();
    await run.judge.prepare(files);
  }
  const onLikelyMutants = thenJudge ? startChecker : undefined;
  const planned = await planMutants(project, settings, { ...request, directory, onLikelyMutants, signal });
  const { results } = planned;
  if (thenJudge && results.mutants.length > 0) await startChecker(Object.keys(results.files));
  // Even with no mutants, the rules have yet to look.
  if (Object.keys(results.files).length > 0) results.unfinished = [partName()];
  writeResults(resultsPath, results);
  for (const { file, line, reason } of results.skipped) log.warn(`Skipped ${file}${line ? `:${line}` : ""}: ${reason}`);
  const files = new Set(results.mutants.map(({ file }) => file));
  if (files.size > 0) log.info(`Planned ${results.mutants.length} mutant(s) in ${files.size} file(s).`);
  return planned;
}

/** Judges the pending mutants, of one shard if one is set, and stores the findings. */
export async function judge(run: OpenRun, results: Results, options: JudgeOptions = {}): Promise<void> {
  const { project, settings, log } = run;
  // Reading a broken baseline file fails here, not after the work.
  applyGates(results, settings);
  const { only = () => true, keepsFindings = false } = options;
  const own = mutantsOfShard(results.mutants, settings.shard).filter(only);
  await whileSaving(run, results, async (judging) => {
    forgetOutdatedVerdicts(results, project, log);
    if (settings.refresh && !keepsFindings) for (const mutant of own) setVerdict(mutant, { status: "pending" });
    const pending = own.filter(({ status }) => status === "pending");
    requireEdits(results, pending);
    if (!keepsFindings || results.findings === undefined) beginShard(results, settings.shard);

    const { reuse, tookAllTime } = pending.length > 0 ? await beginBaseline(run, judging, pending, options) : {};
    // A rule that needs no mutants asks which checker it is. A missing one is an error only once it is needed.
    if (!results.checker && Object.keys(results.files).length > 0)
      await recordChecker(run, results, run.judge.recognised()).catch(() => {});
    await judgePlan(judging, { ...options, audited: pending.length > 0 ? own : [], onDisagreement: reuse?.forget });
    const wasOverAtStart = await tookAllTime;
    if (run.judge.hasStarted) await recordChecker(run, results);

    const left = pending.filter(({ status }) => status === "pending").length;
    const passed = `max-duration (${settings.maxDuration} s) has passed`;
    if (left > 0)
      log.warn(
        `${passed}${wasOverAtStart ? " in setting up the checker alone" : ""}: ${left} mutant(s) are left pending.`,
      );
    else if (results.unfinished.includes(partName(settings.shard)))
      log.warn(`${passed} before the rules had looked at everything.`);
    const warning = commonErrorWarning(results.mutants);
    if (warning) judging.notice(warning);
    await reuse?.remember();
  });
}

/** For gates that were not known when these results were judged. It refuses unless all is as it was then. */
export async function confirmCulprits(given: Run, results: Results): Promise<void> {
  const settings = { ...given.settings, allowBaselineErrors: results.checker?.allowsErrors ?? false };
  // The stored command is never run: a results file may come from anybody.
  const found = settings.testCommand === undefined ? await defaultCheck(settings) : undefined;
  const commands = [settings.testCommand, found?.command, found?.fallback?.command].filter(Boolean);
  if (!commands.includes(results.checker?.command)) {
    throw new UserError("test-command is not the command that judged them. Give the same --config.");
  }
  await withOpenRun({ ...given, settings }, async (run) => {
    if (results.judgedOn !== projectDigest(run.project)) {
      throw new UserError('A Python file has changed since they were judged. Use "run" to judge again.');
    }
    await whileSaving(run, results, judgePlan);
  });
}

interface Started {
  readonly reuse: Reuse | undefined;
  /** Settles with the baseline: whether `max-duration` had passed by then. */
  readonly tookAllTime: Promise<boolean>;
}

/**
 * Starts the checker, and takes over the kills of earlier runs that still hold. The baseline may still be running: the
 * rules read the source meanwhile, and the judge answers nothing before it has passed.
 */
async function beginBaseline(
  run: OpenRun,
  judging: Judging,
  pending: readonly Mutant[],
  { onReviewReady }: JudgeOptions,
): Promise<Started> {
  const { settings, judge } = run;
  await judge.prepare(Object.keys(judging.results.files));
  await recordChecker(run, judging.results);
  // A slow question about another line would hold up the review.
  await judge.expect(pending.filter(({ onChangedLine }) => onChangedLine || !onReviewReady).map(fileEditsOf));
  const ready = Promise.all([judge.resident(), judge.workers()]);
  const tookAllTime = inBackground(ready.then(() => judging.isOver()));
  const reuses = settings.incremental || settings.refresh;
  const filesRead = inBackground(ready.then(([resident]) => resident?.filesRead ?? []));
  const grounds = once(async () => groundsOf(await judge.setup(), filesRead));
  // They are noted now, since a user may edit them during the run. On a runner nobody does, and the review comes first.
  await Promise.all([reuses && !onReviewReady && grounds(), Promise.race([judge.built(), ready])]);
  return { reuse: reuses ? await reuseKills(pending, grounds, judging) : undefined, tookAllTime };
}

async function recordChecker(
  { judge, settings, log }: OpenRun,
  results: Results,
  setup = judge.setup(),
): Promise<void> {
  const { checker, wrapper } = await setup;
  const [name, command] = [checker.name, wrapper ?? checker.command];
  const earlier = results.checker?.command ?? command;
  if (earlier !== command && results.mutants.some(({ judgedBy }) => judgedBy)) {
    log.warn(`The verdicts so far came from another command, "${earlier}". Use "run" to judge them all again.`);
  }
  results.checker = { name, command, allowsErrors: settings.allowBaselineErrors };
}

async function whileSaving(run: OpenRun, results: Results, work: (judging: Judging) => Promise<void>): Promise<void> {
  requirePlannedTexts(results, run.project);
  const saves = autosave(run.resultsPath, results);
  try {
    await work(beginJudging({ ...run, results, save: saves.soon }));
  } finally {
    saves.now();
  }
}
