import { byLine, findingsOf } from "../../src/findings/findings.ts";
import { markSuggestions } from "../../src/pipeline/confirm-findings.ts";
import { planMutants } from "../../src/planning/plan.ts";
import { openProject } from "../../src/project/project.ts";
import { reviewComments } from "../../src/report/comment.ts";
import { withFindings } from "../../src/rules/unproven.ts";
import { settingsOf } from "./plan.ts";
import { makeProject } from "./project.ts";
import { scriptedJudging } from "./scripted-judge.ts";

/** The real plan of `source`: a text, or texts by path. */
export async function planned(source, overrides = {}) {
  const project = makeProject(typeof source === "string" ? { "src/shop.py": source } : source);
  const settings = settingsOf(project.root, overrides);
  const opened = await openProject(settings);
  const { results } = await planMutants(opened, settings, { scope: "all" });
  results.checker = { name: "mypy", command: "mypy src" };
  return { project, opened, settings, results };
}

/**
 * Real mutants, all on changed lines, with made-up verdicts: those whose `mutated` text is in `surviving` survive and
 * the rest are killed. No rule runs, so the findings are those of results that were stored without any.
 */
export async function judged(source, surviving: string[], overrides = {}, judgedBy = "command") {
  const run = await planned(source, overrides);
  for (const mutant of run.results.mutants) {
    const status = surviving.includes(mutant.mutated) ? "survived" : "killed";
    Object.assign(mutant, { status, onChangedLine: true, judgedBy });
  }
  const missing = surviving.filter((text) => !run.results.mutants.some(({ mutated }) => mutated === text));
  if (missing.length > 0) throw new Error(`No mutant reads ${missing.join(", ")}`);
  const results = withFindings(run.results, run.settings);
  return { ...run, results, findings: () => findingsOf(results, run.settings) };
}

export async function commentsOn(source, surviving: string[]) {
  const run = await judged(source, surviving);
  await markSuggestions(run.findings(), scriptedJudging(run));
  return reviewComments(byLine(run.findings()), run.results);
}

/** What another program might write: only the documented fields. */
export function coreOnly({ mutants }) {
  return {
    version: 1,
    mutants: mutants.map(({ id, file, line, operator, original, mutated, patch, status }) => {
      return { id, file, line, operator, original, mutated, patch, status };
    }),
  };
}
