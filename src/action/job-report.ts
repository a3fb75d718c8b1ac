import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setOutput } from "@actions/core";
import type { Settings } from "../config/settings.ts";
import { byLine, findingsOf } from "../findings/findings.ts";
import { sarifReport } from "../report/sarif.ts";
import { summaryMarkdown } from "../report/summary.ts";
import type { Results } from "../results/model.ts";
import { tally } from "../results/tally.ts";

// What the step leaves with the runner. None of it needs a token.

/** The runner drops a summary over 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;

export function setOutputs(results: Results, settings: Settings, resultsPath: string): void {
  const { score, killed, survived } = tally(results.mutants);
  setOutput("score", score === undefined ? "" : Number(score.toFixed(2)));
  setOutput("killed", killed);
  setOutput("survived", survived);
  setOutput("findings", byLine(findingsOf(results, settings)).length);
  setOutput("results-file", resultsPath);
  setOutput("sarif-file", writeSarif(results, settings));
}

/** Not beside the results: that folder may be a fork's artifact, or part of a tree that must stay clean. */
function writeSarif(results: Results, settings: Settings): string {
  const path = join(mkdtempSync(join(settings.env.RUNNER_TEMP ?? tmpdir(), "typemut-")), "typemut.sarif");
  writeFileSync(path, `${sarifReport(findingsOf(results, settings), results)}\n`);
  return path;
}

export function writeJobSummary(results: Results, settings: Settings, notes: readonly string[] = []): void {
  const path = settings.env.GITHUB_STEP_SUMMARY;
  if (path) appendFileSync(path, summaryMarkdown(results, settings, { maxBytes: MAX_SUMMARY_BYTES, notes }));
}
