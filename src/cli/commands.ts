import { join, resolve } from "node:path";
import open from "open";
import { UserError } from "../errors.ts";
import { findingsOf } from "../findings/findings.ts";
import { applyGates, gatedFindings } from "../findings/gates.ts";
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
import type { Exclusion } from "../planning/plan-module.ts";
import { explanation } from "../report/explanation.ts";
import { htmlReport } from "../report/html.ts";
import { cite } from "../results/evidence.ts";
import type { Results } from "../results/model.ts";
import { mergeResults, mutantsOfShard } from "../results/shards.ts";
import { readResults } from "../results/store.ts";
import { tally } from "../results/tally.ts";
import { withFindings } from "../rules/unproven.ts";
import { recoverProject } from "../sandbox/recovery.ts";
import { stateFolderOf } from "../sandbox/state-folder.ts";
import { writeWhole } from "../system/safe-write.ts";
import { Stopped } from "../system/stop-signal.ts";
import { conclude, exitForPending, printReport } from "./conclude.ts";
import { type CliCommand, type Context, EXIT } from "./context.ts";
import { pathInProject, projectPaths } from "./paths.ts";
import { subjectOf } from "./subject.ts";

export const init: CliCommand = async (context) => {
  const { notices, plan: made } = await inProject(context, async () => {
    const request = await whatToPlan(context);
    return withOpenRun(context, (open) => planAndExplain(open, request, context));
  });
  if (made?.emptyReason) context.log.info(made.emptyReason);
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
  const { settings, resultsPaths } = context;
  const findings = settings.failOnFindings ? gatedFindings(results, settings) : [];
  const isOpen =
    unconfirmed(applyGates(results, settings).culprits).length > 0 || findings.some((one) => one.unconfirmed);
  const mustConfirm = resultsPaths.length === 1 && isOpen;
  const confirmed = mustConfirm ? await withCulpritsConfirmed(context) : results;
  printReport(context, confirmed);
  return conclude(context, confirmed);
};

export const run: CliCommand = (context) =>
  inProject(context, async () => {
    const request = await whatToPlan(context);
    const results = await withOpenRun(context, async (open) => {
      const planned = await planAndExplain(open, { ...request, thenJudge: true }, context);
      await judge(open, planned);
      return planned;
    });
    printReport(context, results);
    return conclude(context, results);
  });

export const show: CliCommand = async (context) => {
  const { settings, operands, folder, log } = context;
  const results = await openResults(context);
  const subject = subjectOf(operands[0] ?? "", results, (path) => pathInProject(path, folder, settings.root));
  log.print(`${explanation(subject, results, settings, log.screen)}\n`);
  return EXIT.done;
};

export const html: CliCommand = async (context) => {
  const { settings, flags, log } = context;
  const results = await openResults(context);
  const page = htmlReport(results, findingsOf(results, settings));
  const path = flags.output ? resolve(context.folder, flags.output) : join(stateFolderOf(settings), "report.html");
  writeWhole(path, page, { what: "the page", advice: "Give -o a writable path." });
  log.info(`Wrote ${path}`);
  if (flags.open) await open(path);
  return EXIT.done;
};

export async function whatToPlan(context: Context): Promise<PlanOptions> {
  const { base, scope = base === undefined ? "all" : "changed-files" } = context.flags;
  if (base === undefined && scope !== "all") {
    throw new UserError(`--scope ${scope} needs something to compare with. Add --base REF, such as --base main.`);
  }
  const { operands, folder, settings } = context;
  const paths = operands.length > 0 ? projectPaths(operands, folder, settings.root) : undefined;
  const changes = base === undefined ? undefined : await changesSince(settings, base);
  return { scope, changes, since: base, paths };
}

async function planAndExplain(open: OpenRun, request: PlanOptions, context: Context): Promise<Results> {
  const { results, exclusions } = await plan(open, request);
  explainExclusions(exclusions, context);
  return results;
}

export function explainExclusions(exclusions: readonly Exclusion[], { flags, log }: Context): void {
  if (!flags.explain) return;
  const lines = exclusions.map((one) => `${cite(one)}  ${one.annotation}  (${one.rule})`);
  const list = lines.length > 0 ? ["Skipped by a rule:", ...lines].join("\n  ") : "No rule skipped anything.";
  if (flags.diff || (flags.format ?? "text") !== "text") log.info(list);
  else log.print(`${inert(list)}\n`);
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
