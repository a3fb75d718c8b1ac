import { join } from "node:path";
import { UserError } from "../errors.ts";
import type { GitFolder } from "../git/git.ts";
import { repositoryOf } from "../git/worktree.ts";
import { requireCleanTree } from "../sandbox/clean-tree.ts";
import { checkerEnvironment, mayBuildEnvironment, nearbyVirtualenvs } from "../sandbox/environment.ts";
import { projectTree } from "../sandbox/in-place.ts";
import type { Tree } from "../sandbox/tree.ts";
import { openWorktrees } from "../sandbox/worktrees.ts";
import { inBackground, takingTurns } from "../system/promises.ts";
import { type Baseline, projectBaseline, worktreeBaseline } from "./baseline.ts";
import { mustTakeTurns, NO_CACHE_ENV, warnOfSharedCache } from "./cache.ts";
import { type Answer, answerOf, runCommand } from "./command.ts";
import { ASSUMED_CHECKER_BYTES, jobsFor, peakBytesDuring, thisMachine } from "./jobs.ts";
import type { Project } from "./project.ts";
import type { Texts } from "./sources.ts";
import { timeLimiter, timeoutOf } from "./time-limit.ts";

/** The user's command, ready to run on changed files: in place, or in a worktree for each lane. */
export interface Workers {
  /** `jobs: auto` may use fewer, once the baseline has shown what the checker needs. */
  readonly mostLanes: number;
  /** Settles when the baseline has passed in the project. */
  readonly ready: Promise<Readiness>;
  /** Settles when the baseline has passed in the first worktree too. */
  readonly proven: Promise<unknown>;
  /** One call at a time for each lane. `extraMs` is added to the timeout. */
  ask(lane: number, texts: Texts, extraMs?: number): Promise<Answer>;
  close(): Promise<void>;
}

export interface Readiness {
  readonly baseline: Baseline;
  readonly lanes: number;
  /** For one mutant. */
  readonly timeoutMs: number;
}

/** Starts the baseline and the first worktree, and returns while they are under way. */
export async function startWorkers(project: Project, tasks: number, ownFiles: readonly string[]): Promise<Workers> {
  const { settings, checker, log, sources } = project;
  const machine = thisMachine();
  const jobs = settings.jobs === "auto" ? jobsFor(machine, ASSUMED_CHECKER_BYTES) : settings.jobs;
  const repository = jobs > 1 ? await repositoryForWorkers(project, ownFiles) : undefined;
  const mostLanes = repository ? Math.min(jobs, tasks) : 1;
  if (repository) warnOfSharedCache(checker, log);

  // Where there is no environment yet, the first run may build one, as the user's own would.
  const hasEnvironment = nearbyVirtualenvs(settings.root, project.env).length > 0;
  const firstEnv = hasEnvironment ? project.env : checkerEnvironment(settings.env);
  const buildsEnvironment = mayBuildEnvironment(checker.command, settings.root, project.env);
  const firstRun = inBackground(projectBaseline(project, projectTree(settings.root, firstEnv, sources)));
  // A baseline from the cache needs far less memory than a whole build.
  const firstRuns = Promise.allSettled([firstRun, project.headStart?.built()]);
  const peak = settings.jobs === "auto" && mostLanes > 1 ? peakBytesDuring(firstRuns) : undefined;
  const ready = inBackground(
    Promise.all([firstRun, peak]).then(([baseline, bytes]) => {
      const lanes = bytes === undefined ? mostLanes : Math.min(mostLanes, jobsFor(machine, bytes));
      log.info(repository ? `Workers: ${lanes}, in temporary git worktrees.` : "Workers: 1, in place.");
      return { baseline, lanes, timeoutMs: timeoutOf(settings, baseline.ms) };
    }),
  );
  // Nothing may start beside a run that could be making what it needs: a script's generated code, or uv's environment.
  if ("whyNot" in checker.resident || buildsEnvironment) await ready;

  const worktrees = repository && openWorktrees(project, repository, firstRun);
  const treeOf = async (lane: number) => worktrees?.treeOf(lane) ?? projectTree(settings.root, project.env, sources);
  const proven = inBackground(
    worktrees ? treeOf(0).then(async (tree) => worktreeBaseline(project, tree, await firstRun)) : firstRun,
  );
  return {
    mostLanes,
    ready,
    proven,
    ask: askerOf(project, treeOf, proven),
    async close() {
      await Promise.allSettled([ready, proven]);
      await worktrees?.close();
    },
  };
}

function askerOf(project: Project, treeOf: (lane: number) => Promise<Tree>, proven: Promise<Baseline>): Workers["ask"] {
  const inTurn = mustTakeTurns(project.checker) ? takingTurns() : <T>(work: () => Promise<T>) => work();
  const withinLimit = timeLimiter(project.settings, project.checker.cache);
  const usedLanes = new Set([0]);
  return async (lane, texts, extraMs = 0) => {
    const [tree, baseline] = await Promise.all([treeOf(lane), proven]);
    // A new worker may start cold.
    const startMs = usedLanes.has(lane) ? 0 : baseline.ms;
    usedLanes.add(lane);
    const run = await withinLimit({
      baselineMs: baseline.ms,
      run: (limitMs) => inTurn(() => tree.holding(texts, () => runCommand(project, tree, limitMs + startMs + extraMs))),
      runColdBaseline: () => inTurn(() => runCommand(project, { ...tree, env: { ...tree.env, ...NO_CACHE_ENV } })),
    });
    return answerOf(run, baseline.errors);
  };
}

async function repositoryForWorkers(project: Project, ownFiles: readonly string[]): Promise<GitFolder | undefined> {
  const { settings, checker } = project;
  const repository = await repositoryOf(settings);
  if (repository === undefined) {
    if (settings.jobs === "auto") return undefined;
    throw new UserError(
      `Parallel workers need a git repository with a commit, and ${settings.root} is not in one. ` +
        "Commit the project, or work in place with --jobs 1 (the jobs input).",
    );
  }
  const cache = checker.cache.is === "local" ? [join(settings.root, checker.cache.path)] : [];
  const accepted = settings.baseline === undefined ? [] : [settings.baseline];
  // A first attempt found the tree clean, and its baseline may have left files there.
  if (!settings.allowDirty && project.restoredCache !== "dropped")
    await requireCleanTree(repository, [...ownFiles, ...cache, ...accepted]);
  return repository;
}
