import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { CheckerError } from "../checkers/checker.ts";
import { UserError } from "../errors.ts";
import type { GitFolder } from "../git/git.ts";
import { requireGit } from "../git/requirements.ts";
import { repositoryOf } from "../git/worktree.ts";
import { requireCleanTree } from "../sandbox/clean-tree.ts";
import { firstRunEnvironment, mayBuildEnvironment } from "../sandbox/environment.ts";
import { projectTree } from "../sandbox/in-place.ts";
import { environmentsStamp, librariesOf } from "../sandbox/installed-copies.ts";
import type { Texts, Tree } from "../sandbox/tree.ts";
import { openWorktrees } from "../sandbox/worktrees.ts";
import { inBackground, once, takingTurns } from "../system/promises.ts";
import { type Baseline, gives, projectBaseline, worktreeBaseline } from "./baseline.ts";
import { copyCacheToWorktree, mustTakeTurns, warnOfSharedCache } from "./cache.ts";
import { type CommandRun, outcomeOf, runCheck, runCommand } from "./command.ts";
import { jobsFor, mostJobs, peakBytesDuring, thisMachine } from "./jobs.ts";
import type { Outcome } from "./judge.ts";
import { knownErrorsIn } from "./known-errors.ts";
import { otherStepTest } from "./other-steps.ts";
import type { CheckerSetup } from "./setup.ts";
import { timeLimiter, timeoutOf } from "./time-limit.ts";

/** The user's command, ready to run on edited files: in place, or in a worktree for each worker. */
export interface CommandEngine {
  /** Settles when the baseline has passed in the project. */
  readonly ready: Promise<Readiness>;
  /** One call at a time for each worker. It waits until the baseline has passed in the first worktree too. */
  ask(worker: number, texts: Texts): Promise<Outcome>;
  close(): Promise<void>;
}

export interface Readiness {
  readonly baseline: Baseline;
  /** `jobs: auto` settles on this once the baseline has shown what the checker needs. */
  readonly workers: number;
  /** For one question. */
  readonly timeoutMs: number;
}

/** Starts the baseline and the first worktree, and returns while they are under way. */
export async function startCommandEngine(
  setup: CheckerSetup,
  ownFiles: readonly string[],
  residentBuilt?: Promise<readonly CheckerError[] | undefined>,
): Promise<CommandEngine> {
  const { project, settings, checker, log } = setup;
  const machine = thisMachine();
  const clean = await repositoryForWorkers(setup, ownFiles);
  const buildsEnvironment = mayBuildEnvironment(checker.command, settings.root, setup.env);
  const inProject = projectTree(project, firstRunEnvironment(setup.env, settings));
  const runBaseline = once(() => inBackground(projectBaseline(setup, inProject)));
  const rebuilds = clean && checker.hasOtherSteps && (await rebuildsEnvironment(setup, clean, runBaseline));
  if (rebuilds) log.info("test-command alters its environment on every run, so workers cannot share that.");
  const repository = rebuilds ? undefined : clean;
  const most = repository ? mostJobs(settings) : 1;
  if (repository) warnOfSharedCache(checker, log);

  const addCache = async (root: string, spareFolder: string) => {
    if (checker.cache.is !== "none") await firstRun;
    if (checker.cache.is === "local")
      await copyCacheToWorktree({ path: checker.cache.path, from: settings.root, to: root }, setup);
    return checker.envWithPrivateCache(spareFolder);
  };
  const worktrees = repository && once(() => openWorktrees({ ...setup, ...checker, repository, addCache }));
  const treeOf = async (worker: number) => worktrees?.().treeOf(worker) ?? projectTree(project, setup.env);

  // Nothing may start beside a run that could be making what it needs: a script's generated code, or uv's environment.
  const runsAlone = "whyNot" in checker.resident || buildsEnvironment;
  // Without a cache a second baseline takes as long as the first, so the resident checker speaks for the project.
  const hasWitness = residentBuilt && settings.engine !== "command" && !runsAlone && !checker.hasOtherSteps;
  const inWorktree =
    worktrees && hasWitness && checker.cache.is === "none"
      ? treeOf(0).then((tree) => runCheck(setup, tree))
      : undefined;
  const firstRun: Promise<Baseline> = inWorktree
    ? Promise.all([inWorktree, residentBuilt]).then(([run, errors]) =>
        errors && gives(run, errors) ? projectBaseline(setup, inProject, run) : runBaseline(),
      )
    : runBaseline();
  // A baseline from the cache needs far less memory than a whole build.
  const builds = Promise.allSettled([firstRun, buildsEnvironment ? undefined : residentBuilt]);
  const peak = settings.jobs === "auto" && most > 1 ? peakBytesDuring(builds) : undefined;
  const ready = inBackground(
    Promise.all([firstRun, peak]).then(([baseline, bytes]) => {
      const workers = bytes === undefined ? most : Math.min(most, jobsFor(machine, bytes));
      log.info(repository ? `Workers: ${workers}, in temporary git worktrees.` : "Workers: 1, in place.");
      return { baseline, workers, timeoutMs: timeoutOf(settings, baseline.ms) };
    }),
  );
  if (runsAlone) await ready;

  const proven = inBackground(
    worktrees
      ? treeOf(0).then(async (tree) => worktreeBaseline(setup, tree, await firstRun, await inWorktree))
      : firstRun,
  );
  return {
    ready,
    ask: askerOf(setup, treeOf, proven),
    async close() {
      await Promise.allSettled([ready, proven, inWorktree]);
      await worktrees?.().close();
    },
  };
}

function askerOf(
  setup: CheckerSetup,
  treeOf: (worker: number) => Promise<Tree>,
  proven: Promise<Baseline>,
): CommandEngine["ask"] {
  const inTurn = mustTakeTurns(setup.checker) ? takingTurns() : <T>(work: () => Promise<T>) => work();
  const withinLimit = timeLimiter(setup.settings, setup.checker.cache);
  const failedInOtherStep = otherStepTest(setup.project);
  const used = new Set([0]);
  return async (worker, texts) => {
    const [tree, baseline] = await Promise.all([treeOf(worker), proven]);
    // A new worker may start cold, and with many files edited the checker's cache is of little help.
    const extraMs = used.has(worker) && texts.size === 1 ? 0 : baseline.ms;
    used.add(worker);
    const { plainShell } = baseline;
    const runWith = (texts: Texts) =>
      withinLimit({
        baselineMs: baseline.ms,
        run: (limitMs) => inTurn(() => runCheck(setup, tree, { texts, plainShell, timeoutMs: limitMs + extraMs })),
        runColdBaseline: () => inTurn(() => runCold(setup, tree, plainShell)),
      });
    const run = await runWith(texts);
    const outcome = outcomeOf(run, knownErrorsIn(texts, baseline.errors, setup.project));
    const inOtherStep = outcome.is === "failed" && (await failedInOtherStep(run, texts, runWith));
    return inOtherStep ? { ...outcome, inOtherStep } : outcome;
  };
}

/** With an empty cache, since a checker that runs in several processes cannot do without one. */
async function runCold(setup: CheckerSetup, tree: Tree, plainShell: boolean): Promise<CommandRun> {
  const folder = await mkdtemp(join(tmpdir(), "typemut-cache-"));
  const cold = { ...tree, env: { ...tree.env, ...setup.checker.envWithCacheIn(folder) } };
  return runCheck(setup, cold, { plainShell }).finally(() => rm(folder, { recursive: true, force: true }));
}

/** As tox does, which installs the project anew. A first run may do so only because nothing was there yet. */
async function rebuildsEnvironment(
  setup: CheckerSetup,
  repository: GitFolder,
  runBaseline: () => Promise<Baseline>,
): Promise<boolean> {
  const { project, checker, env, signal } = setup;
  const libraries = await librariesOf(checker.command, { cwd: project.root, env, signal });
  const before = await environmentsStamp(repository, libraries);
  const { plainShell } = await runBaseline();
  const after = await environmentsStamp(repository, libraries);
  if (after === before) return false;
  await runCommand(setup, projectTree(project, env), { plainShell });
  return (await environmentsStamp(repository, libraries)) !== after;
}

/** Unset where the work is done in place. It refuses a tree that is not clean. */
export async function repositoryForWorkers(
  setup: CheckerSetup,
  ownFiles: readonly string[],
): Promise<GitFolder | undefined> {
  const { settings, checker } = setup;
  if (mostJobs(settings) === 1) return undefined;
  const repository = await repositoryOf(settings);
  if (repository === undefined) {
    if (settings.jobs === "auto") return undefined;
    await requireGit(settings);
    throw new UserError(
      `Parallel workers need a git repository with a commit, and ${settings.root} is not in one. ` +
        "Commit the project, or work in place with --jobs 1 (the jobs input).",
    );
  }
  const cache = checker.cache.is === "local" ? [join(settings.root, checker.cache.path)] : [];
  const accepted = settings.baseline === undefined ? [] : [settings.baseline];
  // The checker reads nothing in a file that holds only our settings.
  const { file, table } = settings.configuration;
  const configuration = table === "typemut" && !file.endsWith("pyproject.toml") ? [resolve(settings.root, file)] : [];
  if (!settings.allowDirty) await requireCleanTree(repository, [...ownFiles, ...cache, ...accepted, ...configuration]);
  return repository;
}
