import { defaultCommand } from "./checkers/default-command.ts";
import type { Scope, Settings } from "./config/settings.ts";
import { UserError } from "./errors.ts";
import { applyGates } from "./findings/gates.ts";
import { vetFindings } from "./findings/vet.ts";
import { projectDirectory } from "./git/changes.ts";
import type { Changes } from "./git/file-change.ts";
import { type HeadStart, withHeadStart } from "./judging/head-start.ts";
import type { Lab } from "./judging/lab.ts";
import { withLab } from "./judging/open-lab.ts";
import { forgetOutdatedVerdicts, projectDigest } from "./judging/outdated.ts";
import type { RestoredCache } from "./judging/project.ts";
import { setVerdict } from "./judging/verdict.ts";
import type { Log } from "./log.ts";
import { planMutants } from "./planning/plan.ts";
import { autosave } from "./results/autosave.ts";
import type { Mutant, Results } from "./results/model.ts";
import { mutantsOfShard, recordShard } from "./results/shards.ts";
import { stateFolderOf, writeResults } from "./results/store.ts";
import { withProjectLock } from "./sandbox/lock.ts";
import { recoverProject } from "./sandbox/recovery.ts";
import { withStopSignal } from "./system/stop-signal.ts";

// The stages in order, as the action and the command line both run them.

export interface Run {
  readonly settings: Settings;
  readonly log: Log;
  /** Absolute. */
  readonly resultsPath: string;
  /** Where judging follows planning. */
  readonly headStart?: HeadStart | undefined;
  readonly restoredCache?: RestoredCache | undefined;
}

export type Plan = Awaited<ReturnType<typeof planMutants>>;

/** Wraps whatever reads or mutates the source: another run's mutant, live or left behind, must not pass for it. */
export function inProject<T>({ settings, log }: Run, work: () => Promise<T>): Promise<T> {
  return withProjectLock(settings, log, async () => {
    await recoverProject(settings, log);
    return work();
  });
}

/** `inProject`, for work that plans and then judges. */
export function planningToJudge<R extends Run, T>(run: R, work: (run: R) => Promise<T>): Promise<T> {
  return inProject(run, () => withHeadStart(run.settings, (headStart) => work({ ...run, headStart })));
}

/** Makes the mutants and stores them as pending. */
export async function plan(run: Run, scope: Scope, changes?: Changes): Promise<Plan> {
  const { settings, log, resultsPath, headStart } = run;
  const directory = await projectDirectory(settings);
  const planned = await planMutants(settings, { scope, changes, directory, onMutant: headStart?.begin });
  const { results } = planned;
  writeResults(resultsPath, results);
  for (const { file, line, reason } of results.skipped) log.warn(`Skipped ${file}${line ? `:${line}` : ""}: ${reason}`);
  const files = new Set(results.mutants.map(({ file }) => file));
  log.info(results.plan?.emptyReason ?? `Planned ${results.mutants.length} mutant(s) in ${files.size} file(s).`);
  return planned;
}

/**
 * Judges the pending mutants, of one shard if one is set, and has the user's command confirm each survivor that will
 * get a comment or fail a gate. With `gatedElsewhere`, a later job with no checker applies the gates, so any could.
 */
export async function judge(run: Run, results: Results, { gatedElsewhere = false } = {}): Promise<void> {
  const { settings, log } = run;
  // Reading a broken baseline file fails here, not after the work.
  applyGates(results, settings);
  const own = mutantsOfShard(results.mutants, settings.shard);
  await inLab(run, results, async (lab) => {
    await forgetOutdatedVerdicts(results, settings, log);
    if (settings.refresh) for (const mutant of own) setVerdict(mutant, { status: "pending" });
    recordShard(results, settings.shard);
    await lab.judge(own.filter(({ status }) => status === "pending"));
    await vetFindings(results, lab, settings);
    // No gate passes on incomplete results, whatever the survivors, so confirming them would only outlast max-duration.
    if (own.some(({ status }) => status === "pending")) return;
    await lab.confirm(gatedElsewhere || settings.shard ? unconfirmed(own) : unconfirmedCulprits(results, settings));
  });
}

/** For gates that were not known when these results were judged. It refuses unless all is as it was then. */
export async function confirmCulprits(run: Run, results: Results): Promise<void> {
  const settings = { ...run.settings, allowBaselineErrors: results.checker?.allowsErrors ?? false };
  // The stored command is never run: a results file may come from anybody.
  if ((settings.testCommand ?? (await defaultCommand(settings))) !== results.checker?.command) {
    throw new UserError("test-command is not the command that judged them. Give the same --config.");
  }
  if (results.judgedOn !== (await projectDigest(settings))) {
    throw new UserError('A Python file has changed since they were judged. Use "run" to judge again.');
  }
  await inLab({ ...run, settings }, results, (lab) => lab.confirm(unconfirmedCulprits(results, settings)));
}

export function unconfirmedCulprits(results: Results, settings: Settings): Mutant[] {
  return unconfirmed(applyGates(results, settings).culprits);
}

function unconfirmed(mutants: readonly Mutant[]): Mutant[] {
  return mutants.filter(({ status, judgedBy }) => status === "survived" && judgedBy === "resident");
}

function inLab(
  { settings, log, resultsPath, headStart, restoredCache }: Run,
  results: Results,
  work: (lab: Lab) => Promise<void>,
): Promise<void> {
  const saves = autosave(resultsPath, results);
  const stateFolder = stateFolderOf(settings);
  return withStopSignal(async (signal) => {
    try {
      const storage = { save: saves.soon, stateFolder, ownFiles: [resultsPath] };
      await withLab({ settings, results, log, signal, headStart, restoredCache, ...storage }, work);
    } finally {
      saves.now();
    }
  });
}
