import { shellWord } from "../checkers/shell-steps.ts";
import { findingsOf, survivorsWithoutFinding } from "../findings/findings.ts";
import { cite } from "../results/evidence.ts";
import type { Results } from "../results/model.ts";
import type { Context } from "./context.ts";

/** What a user would most likely type after this report. */
export function nextCommand(context: Context, results: Results): string | undefined {
  const { settings, retype } = context;
  const findings = findingsOf(results, settings);
  const [first] = findings;
  // A shard's results are read with those of the others.
  if (settings.shard) return undefined;
  if (results.unfinished.length > 0 || results.mutants.some(({ status }) => status === "pending"))
    return retype("exec");
  if (findings.some(({ patch }) => patch !== undefined)) return fixCommand(context, results);
  if (first) return retype("show", [shellWord(cite(first))]);
  if (survivorsWithoutFinding(results, settings).length === 0) return undefined;
  return context.flags.survivors ? retype("show", ["FILE:LINE"]) : retype("report", ["--survivors"]);
}

/** `report` is not told what the run was narrowed to, and `fix` must not touch more than was reported. */
function fixCommand({ name, flags, operands, retype }: Context, { plan }: Results): string {
  const { scope = "all", since = "REF", paths = [] } = plan ?? {};
  const change = scope === "all" || flags.base !== undefined ? [] : ["--base", shellWord(since), "--scope", scope];
  const words = (name === "report" ? paths : operands).map((path) => shellWord(path.replace(/^-/, "./-")));
  return retype("fix", [...change, ...words]);
}
