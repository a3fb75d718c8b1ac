import { rulesOn } from "../config/rules.ts";
import type { Settings } from "../config/settings.ts";
import { UserError } from "../errors.ts";
import { type Fixed, fixProject } from "../fix/fix.ts";
import { patchOf } from "../fix/rewrites.ts";
import { inProject, type PlanOptions } from "../pipeline/run.ts";
import { findSourceFiles } from "../project/source-files.ts";
import { foldersAbove } from "../python/layout.ts";
import { placeOfFinding } from "../report/finding-parts.ts";
import { fixedText, patchText } from "../report/fixed-text.ts";
import { counted } from "../report/score.ts";
import { shareOfShard } from "../results/shards.ts";
import { explainExclusions, whatToPlan } from "./commands.ts";
import { conclude, printReport } from "./conclude.ts";
import type { CliCommand, Context } from "./context.ts";

export const fix: CliCommand = async (given) => {
  const { diff: isPreview = false, format = "text", rule } = given.flags;
  if (isPreview && format !== "text") {
    throw new UserError(`--diff prints a patch, so it cannot go with --format ${format}. Leave one out.`);
  }
  // The other rules run too, so that the stored results are whole.
  const rules = { ...given.settings.rules, ...Object.fromEntries((rule ?? []).map((name) => [name, true])) };
  const context = { ...given, settings: { ...given.settings, rules, shard: undefined } };
  return inProject(context, async () => {
    const fixed = await fixProject(context, {
      plan: await withShardAsPaths(await whatToPlan(context), given.settings),
      rules: rule ?? rulesOn(rules),
      isPreview,
      onPlanned: ({ exclusions }) => explainExclusions(exclusions, context),
    });
    if (isPreview) printPatch(context, fixed);
    else printFixed(context, fixed);
    for (const { finding, why } of fixed.leftOut) {
      context.log.warn(`Left out the ${finding.rule} edit at ${placeOfFinding(finding)}. ${why}`);
    }
    return conclude(context, fixed.results);
  });
};

/** Each round has other mutants, so only a share of the files stays the same share. */
async function withShardAsPaths(plan: PlanOptions, settings: Settings): Promise<PlanOptions> {
  if (settings.shard === undefined) return plan;
  const { paths = ["."] } = plan;
  const share = shareOfShard((await findSourceFiles(settings)).targets(), (file) => file, settings.shard);
  return { ...plan, paths: share.filter((file) => [file, ...foldersAbove(file)].some((path) => paths.includes(path))) };
}

function printPatch({ log }: Context, fixed: Fixed): void {
  const patch = fixed.rewrites.map(patchOf).join("");
  log.print(log.isTerminal ? patchText(patch, log.screen) : patch);
  log.info(outcomeOf("Would fix", fixed));
}

function printFixed(context: Context, fixed: Fixed): void {
  const { flags, log } = context;
  const { applied, leftOut, results } = fixed;
  const outcome = outcomeOf("Fixed", fixed);
  if ((flags.format ?? "text") !== "text") log.info(outcome);
  else if (applied.length > 0) log.print(`${fixedText(applied, log.screen)}\n\n`);
  // Left to itself, the report would propose the `fix` that has just been run.
  const isStuck = leftOut.length > 0 && flags.rule === undefined;
  const next = applied.length > 0 ? { next: "git diff" } : isStuck ? { next: undefined } : {};
  printReport(context, results, { outcome, ...next });
}

function outcomeOf(verb: string, { applied, leftOut, rewrites }: Fixed): string {
  const left = leftOut.length > 0 ? ` Left out ${counted(leftOut.length, "edit")}.` : "";
  if (applied.length === 0) return `${left ? `${verb} nothing.` : "Nothing to fix."}${left}`;
  return `${verb} ${counted(applied.length, "finding")} in ${counted(rewrites.length, "file")}.${left}`;
}
