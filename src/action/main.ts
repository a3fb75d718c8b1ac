import { existsSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { context } from "@actions/github";
import { loadSettings } from "../config/load.ts";
import type { Settings } from "../config/settings.ts";
import { describeFailure } from "../errors.ts";
import { findingsOf } from "../findings/findings.ts";
import { applyGates, withoutGatesForShard } from "../findings/gates.ts";
import { changesIn } from "../git/changes.ts";
import { type Remote, withToken } from "../git/remote.ts";
import { type Api, connect } from "../github/api.ts";
import { readSaid } from "../github/comments.ts";
import { type Posting, post, postReviewAhead } from "../github/post.ts";
import { ownLogin } from "../github/threads.ts";
import type { JudgeOptions } from "../pipeline/judge-plan.ts";
import { inProject, judge, type PlanOptions, plan, withOpenRun } from "../pipeline/run.ts";
import { terminalReport } from "../report/terminal.ts";
import type { Results } from "../results/model.ts";
import { mutantsOfShard, type ResultsFile } from "../results/shards.ts";
import { resultsPathOf } from "../results/store.ts";
import { survivorRemarks, withFindings } from "../rules/unproven.ts";
import type { Environment } from "../system/processes.ts";
import { inBackground } from "../system/promises.ts";
import { changeRange } from "./change-range.ts";
import { aimedAtCheckout, ensureCheckout } from "./checkout.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { setOutputs, writeJobSummary } from "./job-report.ts";
import { type Restored, restoreKills, restoreLibraries } from "./reuse-cache.ts";
import { type RunnerLog, runnerLog } from "./runner-log.ts";
import { loadResults, requireCommit } from "./stored-results.ts";
import { readTrigger, refuseForkCode, type Trigger } from "./trigger.ts";

/** All that the step is given. */
interface Step {
  readonly env: Environment;
  readonly log: RunnerLog;
  readonly inputs: Inputs;
  readonly workspace: string;
  readonly api: Api;
  readonly remote: Remote;
  readonly trigger: Trigger;
}

export async function runAction(env: Environment): Promise<void> {
  const log = runnerLog();
  try {
    const step = await openStep(env, log);
    if (step.trigger.deleted) log.info("This push deleted its branch, so there is nothing to mutate.");
    else if (step.inputs.mode === "publish") await publish(step);
    else await analyze(step);
  } catch (error) {
    log.fail(describeFailure(error));
  }
}

async function openStep(env: Environment, log: RunnerLog): Promise<Step> {
  const inputs = readInputs();
  const { token } = inputs;
  const { repo: repository, apiUrl, serverUrl } = context;
  const api = connect({ apiUrl, graphqlUrl: env.GITHUB_GRAPHQL_URL, repository, token }, log);
  const remote = { server: serverUrl, repository: `${repository.owner}/${repository.repo}`, token };
  const workspace = resolve(env.GITHUB_WORKSPACE ?? ".");
  return { env, log, inputs, workspace, api, remote, trigger: await readTrigger(api) };
}

/** Modes `analyze` and `run`. */
async function analyze(opened: Step): Promise<void> {
  const { inputs, trigger, workspace, log } = opened;
  refuseForkCode(trigger);
  await ensureCheckout(opened, inputs.workingDirectory, trigger);
  const given = settingsIn(resolve(workspace, inputs.workingDirectory), opened);
  const settings = { ...given, env: await withToken(given, opened.remote) };
  const step = { ...opened, trigger: await aimedAtCheckout(settings, trigger) };
  const run = { settings, log, resultsPath: resultsPathOf(settings, inputs.results[0]) };

  let ahead: Promise<Set<string>> | undefined;
  const restored: (Restored | undefined)[] = [];
  const results = await inProject(run, async () => {
    const request = await whatToPlan(step, settings);
    return withOpenRun(run, async (open) => {
      const beforeChecker = async () => restored.push(await restoreLibraries(await open.judge.recognised()));
      const { results } = await plan(open, { ...request, thenJudge: true, beforeChecker });
      const isSaid = inputs.mode === "run" && results.mutants.length > 0 ? prepareReview(step, results) : undefined;
      // The baseline need not wait for the cache.
      if (mutantsOfShard(results.mutants, settings.shard).length > 0) inBackground(open.judge.workers());
      if (results.mutants.length > 0) restored.push(await restoreKills(settings, log));
      const onReviewReady = () => {
        ahead ??= postReviewAhead(postingOf(step, settings, results));
        return Promise.allSettled([ahead]);
      };
      await judge(open, results, inputs.mode === "analyze" ? { gatedElsewhere: true } : { onReviewReady, isSaid });
      return results;
    });
  });
  await conclude(step, settings, { path: run.resultsPath, results }, await ahead);
  // Last, so that nobody waits for an upload to see the review.
  for (const one of restored) await one?.save();
}

/** Asks GitHub, while the checker starts, what the review would otherwise wait for. */
function prepareReview(step: Step, results: Results): JudgeOptions["isSaid"] {
  const { api, trigger } = step;
  if (!trigger.pullRequest) return undefined;
  // This query is paced as a write, a second apart from the review.
  inBackground(ownLogin(api));
  return readSaid({ api, pull: trigger.pullRequest, directory: directoryOf(step, results) });
}

async function whatToPlan({ inputs, trigger, api, remote, log }: Step, settings: Settings): Promise<PlanOptions> {
  const { scope, base } = inputs;
  const range = await changeRange({ folder: settings, remote, api }, trigger, base);
  if (range !== undefined)
    return { scope, changes: await changesIn(settings, range, { withShifted: scope === "all" }) };
  if (scope !== "all") log.info(`This ${trigger.event} event has no base commit, so all files are mutated.`);
  return { scope: "all", changes: { files: [], commit: trigger.head } };
}

async function publish(step: Step): Promise<void> {
  const { inputs, workspace, env, trigger } = step;
  const project = resolve(workspace, inputs.workingDirectory);
  // With no checkout there is no project folder.
  const settings = settingsIn(existsSync(project) ? project : workspace, step);
  const patterns = inputs.results.length > 0 ? inputs.results : [".typemut/results.json"];
  const stored = loadResults(patterns, [project, workspace], env);
  requireCommit(stored.results, trigger.head);
  if (trigger.event === "workflow_run" && trigger.pullRequest === undefined) {
    step.log.info(`No open pull request has ${trigger.head} as its head, so no review is posted.`);
  }
  if (settings.application && stored.results.findings && !stored.results.plan?.application) {
    step.log.warn(
      "application has no effect here: the proofs need the checker. Set it on the step with mode: analyze.",
    );
  }
  await conclude(step, settings, { ...stored, results: withFindings(stored.results, settings) });
}

function settingsIn(root: string, { env, inputs, log }: Step): Settings {
  const { config: configFile, overrides } = inputs;
  return loadSettings({ root, env, configFile, overrides, defaults: { incremental: true, jobs: "auto" } }, log);
}

/** Reports the results wherever the mode asks, and fails the step exactly when a gate fails. */
async function conclude(step: Step, given: Settings, stored: ResultsFile, raised?: Set<string>): Promise<void> {
  const { inputs, log } = step;
  const results = { ...stored.results, mutants: mutantsOfShard(stored.results.mutants, given.shard) };
  const settings = withoutGatesForShard(given, log);
  const gates = applyGates(results, settings);
  log.info(terminalReport(results, settings));
  setOutputs(results, settings, stored.path);

  const notes = inputs.mode === "analyze" ? [] : await postResults(postingOf(step, settings, results), log, raised);
  writeJobSummary(results, settings, notes);
  for (const failure of gates.failures) log.fail(failure);
}

function postingOf(step: Step, settings: Settings, results: Results): Posting {
  const { api, remote, trigger, log } = step;
  const { head, pullRequest } = trigger;
  const directory = directoryOf(step, results);
  const remarks = settings.commentOn === "survivors" ? survivorRemarks(results, settings) : [];
  const findings = [...findingsOf(results, settings), ...remarks];
  const repositoryUrl = `${remote.server}/${remote.repository}`;
  return { api, head, pullRequest, directory, repositoryUrl, results, findings, settings, log };
}

/** Gives what the job summary should add about how that went. */
async function postResults(posting: Posting, log: RunnerLog, raised?: Set<string>): Promise<readonly string[]> {
  const { notes, unposted } = await post(posting, raised);
  for (const note of notes) log.warn(note);
  for (const annotation of unposted) log.annotate(annotation);
  return notes;
}

/** Results that another program wrote do not say where the project lies. */
function directoryOf({ workspace, inputs }: Step, { plan }: Results): string {
  if (plan) return plan.directory ?? ".";
  return relative(workspace, resolve(workspace, inputs.workingDirectory)).replaceAll(sep, "/") || ".";
}
