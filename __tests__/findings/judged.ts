import { loadSettings } from "../../src/config/load.ts";
import { findingsOf } from "../../src/findings/findings.ts";
import { vetFindings } from "../../src/findings/vet.ts";
import { planMutants } from "../../src/planning/plan.ts";
import { reviewComments } from "../../src/report/comment.ts";
import { makeProject, recordingLog, testEnv } from "../support/project.ts";

/**
 * Real mutants of `source` (a text, or texts by path), all on changed lines, with made-up verdicts: those whose
 * `mutated` text is in `surviving` survive and the rest are killed.
 */
export async function judged(source, surviving: string[], overrides = {}) {
  const project = makeProject(typeof source === "string" ? { "src/shop.py": source } : source);
  const settings = loadSettings({ root: project.root, env: testEnv, overrides }, recordingLog());
  const { results } = await planMutants(settings, { scope: "all" });
  results.checker = { name: "mypy", command: "mypy src" };
  for (const mutant of results.mutants) {
    const status = surviving.includes(mutant.mutated) ? "survived" : "killed";
    Object.assign(mutant, { status, onChangedLine: true, judgedBy: "command" });
  }
  const missing = surviving.filter((text) => !results.mutants.some(({ mutated }) => mutated === text));
  if (missing.length > 0) throw new Error(`No mutant reads ${missing.join(", ")}`);
  return { project, settings, results, findings: () => findingsOf(results, settings) };
}

export const agreeableLab = {
  async judge() {},
  async confirm() {},
  passesTogether: async () => true,
  filesThatAllowNone: async () => new Set(),
};

export async function commentsOn(source, surviving: string[]) {
  const { results, settings, findings } = await judged(source, surviving);
  await vetFindings(results, agreeableLab, settings);
  return reviewComments(findings(), results);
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
