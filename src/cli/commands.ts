import { join, resolve } from "node:path";
import open from "open";
import { UserError } from "../errors.ts";
import { updateBaseline } from "../findings/baseline.ts";
import { applyGates } from "../findings/gates.ts";
import { changesSince } from "../git/changes.ts";
import { inert } from "../log.ts";
import { unconfirmed } from "../pipeline/judge-plan.ts";
import {
  confirmCulprits,
  inProject,
  judge,
  type OpenRun,
  type PlanOptions,
  plan,
  withOpenRun,
} from "../pipeline/run.ts";
import { htmlReport } from "../report/html.ts";
import { terminalReport } from "../report/terminal.ts";
import type { Results } from "../results/model.ts";
import { mergeResults, mutantsOfShard } from "../results/shards.ts";
import { readResults } from "../results/store.ts";
import { tally } from "../results/tally.ts";
import { withFindings } from "../rules/unproven.ts";
import { recoverProject } from "../sandbox/recovery.ts";
import { stateFolderOf } from "../sandbox/state-folder.ts";
import { writeWhole } from "../system/safe-write.ts";
import { Stopped } from "../system/stop-signal.ts";
import type { Context } from "./context.ts";

export const EXIT = { done: 0, gateFailed: 1, pending: 1, couldNotRun: 2 } as const;

/** Gives the exit code. */
export type CliCommand = (context: Context) => Promise<number>;

export const init: CliCommand = async (context) => {
  const { notices } = await inProject(context, async () => {
    const request = await whatToPlan(context);
    return withOpenRun(context, (open) => planAndExplain(open, request, context));
  });
  for (const notice of notices) context.log.info(notice);
  return EXIT.done;
};

export const exec: CliCommand = (context) =>
  inProject(context, async () => {
    const results = readResults(context.resultsPath);
    await withOpenRun(context, (open) => judge(open, results));
    const { score, ...counts } = tally(mutantsOfShard(results.mutants, context.settings.shard));
    const reached = Object.entries(counts).filter(([, count]) => count > 0);
    context.log.info(reached.map(([status, count]) => `${count} ${status}`).join(", ") || "There are no mutants.");
    return exitForPending(context, results);
  });

export const report: CliCommand = async (context) => {
  const results = await openResults(context);
  // Shards confirm their own survivors, and a merged run has no file to be saved in.
  const mustConfirm =
    context.resultsPaths.length === 1 && unconfirmed(applyGates(results, context.settings).culprits).length > 0;
  return conclude(context, mustConfirm ? await withCulpritsConfirmed(context) : results);
};

export const run: CliCommand = (context) =>
  inProject(context, async () => {
    const request = await whatToPlan(context);
    const results = await withOpenRun(context, async (open) => {
      const planned = await planAndExplain(open, { ...request, thenJudge: true }, context);
      await judge(open, planned);
      return planned;
    });
    return conclude(context, results);
  });

export const html: CliCommand = async (context) => {
  const { settings, flags, log } = context;
  const page = htmlReport(await openResults(context));
  const path = flags.output ? resolve(settings.root, flags.output) : join(stateFolderOf(settings), "report.html");
  writeWhole(path, page, { what: "the page", advice: "Give -o a writable path." });
  log.info(`Wrote ${path}`);
  if (flags.open) await open(path);
  return EXIT.done;
};

async function whatToPlan(context: Context): Promise<PlanOptions> {
  const { base, scope = base === undefined ? "all" : "changed-files" } = context.flags;
  if (base === undefined && scope !== "all") {
    throw new UserError(`--scope ${scope} needs something to compare with. Add --base REF, such as --base main.`);
  }
  const changes = base === undefined ? undefined : await changesSince(context.settings, base);
  return { scope, changes };
}

async function planAndExplain(open: OpenRun, request: PlanOptions, context: Context): Promise<Results> {
  const { results, exclusions } = await plan(open, request);
  if (context.flags.explain) {
    const lines = exclusions.map(({ file, line, annotation, rule }) => `${file}:${line}  ${annotation}  (${rule})`);
    const list = lines.length > 0 ? ["Skipped by a rule:", ...lines].join("\n  ") : "No rule skipped anything.";
    context.log.print(`${inert(list)}\n`);
  }
  return results;
}

/** Takes no lock, so that a run under way can be looked at. */
async function openResults({ settings, log, resultsPaths }: Context): Promise<Results> {
  await recoverProject(settings, log);
  return withFindings(mergeResults(resultsPaths.map((path) => ({ path, results: readResults(path) }))), settings);
}

async function withCulpritsConfirmed(context: Context): Promise<Results> {
  try {
    // Read again, since another run may have held the lock.
    await inProject(context, () => confirmCulprits(context, readResults(context.resultsPath)));
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof Stopped) throw error;
    context.log.warn(`The gates go by survivors that test-command has not confirmed. ${error.message}`);
  }
  return openResults(context);
}

function conclude(context: Context, results: Results): number {
  const { settings, log } = context;
  log.print(`${terminalReport({ ...results, mutants: mutantsOfShard(results.mutants, settings.shard) }, settings)}\n`);
  if (settings.updateBaseline) {
    const { accepted, added, removed } = updateBaseline(results, settings);
    log.info(`${settings.baseline} now accepts ${accepted} survivor(s): ${added} added, ${removed} removed.`);
  }
  const { passed, failures } = applyGates(results, settings);
  for (const failure of failures) log.error(failure);
  const exitCode = exitForPending(context, results);
  return passed ? exitCode : EXIT.gateFailed;
}

function exitForPending({ settings, log }: Context, results: Results): number {
  const { pending } = tally(mutantsOfShard(results.mutants, settings.shard));
  if (pending === 0) return EXIT.done;
  log.info(`${pending} mutant(s) are still pending. Run "exec" to judge them.`);
  return EXIT.pending;
}
