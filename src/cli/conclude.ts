import { updateBaseline } from "../findings/baseline.ts";
import { findingsOf } from "../findings/findings.ts";
import { applyGates, withoutGatesForShard } from "../findings/gates.ts";
import { findingsJson } from "../report/json.ts";
import { sarifReport } from "../report/sarif.ts";
import { type TerminalOptions, terminalReport } from "../report/terminal.ts";
import { workflowCommands } from "../report/workflow-commands.ts";
import type { Results } from "../results/model.ts";
import { mutantsOfShard } from "../results/shards.ts";
import { tally } from "../results/tally.ts";
import { type Context, EXIT } from "./context.ts";
import { nextCommand } from "./next-command.ts";

/** Prints the results in the chosen format. */
export function printReport(context: Context, results: Results, text: TerminalOptions = {}): void {
  const { settings, flags, log } = context;
  const own = { ...results, mutants: mutantsOfShard(results.mutants, settings.shard) };
  const findings = findingsOf(own, settings);
  const { format = "text", survivors } = flags;
  const lines = {
    text: () => [
      terminalReport(own, settings, { screen: log.screen, survivors, next: nextCommand(context, own), ...text }),
    ],
    json: () => [findingsJson(findings)],
    sarif: () => [sarifReport(findings, own)],
    github: () => workflowCommands(findings, own),
  }[format]();
  if (format !== "text" && results.plan?.emptyReason) log.info(results.plan.emptyReason);
  log.print(lines.map((line) => `${line}\n`).join(""));
}

/** Applies the gates, and gives the exit code. */
export function conclude(context: Context, results: Results): number {
  const { settings, log } = context;
  if (settings.updateBaseline) {
    const { accepted, added, removed } = updateBaseline(results, settings);
    log.info(`${settings.baseline} now accepts ${accepted} survivor(s): ${added} added, ${removed} removed.`);
  }
  // The last of several shards in one results file completes it.
  const isPart = tally(results.mutants).pending > 0;
  const { passed, failures } = applyGates(results, isPart ? withoutGatesForShard(settings, log) : settings);
  for (const failure of failures) log.error(failure);
  const exitCode = exitForPending(context, results);
  return passed ? exitCode : EXIT.gateFailed;
}

export function exitForPending({ settings, log }: Context, results: Results): number {
  const { pending } = tally(mutantsOfShard(results.mutants, settings.shard));
  if (pending > 0) log.info(`${pending} mutant(s) are still pending. Run "exec" to judge them.`);
  else if (results.unfinished.length > 0) log.info('The rules have not looked at everything. Run "exec" to finish.');
  else return EXIT.done;
  return EXIT.pending;
}
