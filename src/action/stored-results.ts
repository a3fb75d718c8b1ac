import { lstatSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { UserError } from "../errors.ts";
import type { Results } from "../results/model.ts";
import { mergeResults, type ResultsFile } from "../results/shards.ts";
import { MAX_RESULTS_BYTES, readResults, writeResults } from "../results/store.ts";
import { isFolder, pathsMatching } from "../system/globs.ts";
import type { Environment } from "../system/processes.ts";

/** GitHub's limit on the jobs of one matrix. */
const MAX_FILES = 256;
const MAX_TOTAL_BYTES = 4 * MAX_RESULTS_BYTES;

/** Reads and merges the results that `patterns` name, under the first of `folders` where they name any. */
export function loadResults(patterns: readonly string[], folders: readonly string[], env: Environment): ResultsFile {
  const paths = [...new Set(patterns.flatMap((pattern) => filesMatching(pattern, folders)))];
  const bytes = paths.reduce((total, path) => total + lstatSync(path).size, 0);
  if (paths.length > MAX_FILES || bytes > MAX_TOTAL_BYTES) {
    throw new UserError(
      `The results input names ${paths.length} file(s) of ${Math.ceil(bytes / 2 ** 20)} MiB, over the limit of ` +
        `${MAX_FILES} files and ${MAX_TOTAL_BYTES / 2 ** 20} MiB. Name only the results files of this run.`,
    );
  }

  const parts = paths.map((path) => ({ path, results: readResults(path) }));
  const results = mergeResults(parts);
  if (parts.length === 1 && parts[0]) return { path: parts[0].path, results };
  const path = join(mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), "typemut-")), "results.json");
  writeResults(path, results);
  return { path, results };
}

/** Results carry line numbers and verdicts, which are true of one commit only. */
export function requireCommit({ plan }: Results, head: string): void {
  if (plan?.commit === undefined || plan.commit === head) return;
  throw new UserError(
    `The results were made for commit ${plan.commit}, but this run is about ${head}. ` +
      "Publish the results of the run that triggered this one.",
  );
}

function filesMatching(pattern: string, folders: readonly string[]): string[] {
  for (const folder of folders) {
    // A link in a fork's artifact could point at any file of the runner.
    const files = expand(folder, pattern).filter((path) => lstatSync(path).isFile());
    if (files.length > 0) return files.sort();
  }
  throw new UserError(
    `No results file matches ${resolve(folders[0] ?? ".", pattern)}. Check the results input, that the analyze job ` +
      "finished, and that upload-artifact has include-hidden-files: true if the file lies in .typemut.",
  );
}

function expand(folder: string, pattern: string): string[] {
  const path = resolve(folder, pattern);
  if (!isFolder(path)) return pathsMatching(folder, pattern);
  // Whoever uploads the whole of .typemut sends the store of kills along.
  return pathsMatching(path, "**/*.json").filter((file) => basename(file) !== "reuse.json");
}
