import { existsSync, lstatSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as glob from "@actions/glob";
import { UserError } from "../errors.ts";
import type { Results } from "../results/model.ts";
import { mergeResults, type ResultsFile } from "../results/shards.ts";
import { MAX_RESULTS_BYTES, readResults, writeResults } from "../results/store.ts";
import type { Environment } from "../system/processes.ts";

/** GitHub's limit on the jobs of one matrix. */
const MAX_FILES = 256;
const MAX_TOTAL_BYTES = 4 * MAX_RESULTS_BYTES;

/** Reads and merges the results that `patterns` name, under the first of `folders` where they name any. */
export async function loadResults(
  patterns: readonly string[],
  folders: readonly string[],
  env: Environment,
): Promise<ResultsFile> {
  const found = await Promise.all(patterns.map((pattern) => filesMatching(pattern, folders)));
  const paths = [...new Set(found.flat())];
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

async function filesMatching(pattern: string, folders: readonly string[]): Promise<string[]> {
  for (const folder of folders) {
    const paths = await expand(resolve(folder, pattern));
    // A link in a fork's artifact could point at any file of the runner.
    const files = paths.filter((path) => lstatSync(path).isFile());
    if (files.length > 0) return files.sort();
  }
  throw new UserError(
    `No results file matches ${resolve(folders[0] ?? ".", pattern)}. Check the results input, that the analyze job ` +
      "finished, and that upload-artifact has include-hidden-files: true if the file lies in .typemut.",
  );
}

async function expand(path: string): Promise<string[]> {
  const isFolder = existsSync(path) && lstatSync(path).isDirectory();
  if (existsSync(path) && !isFolder) return [path];
  // Whoever uploads the whole of .typemut sends the store of kills along.
  const patterns = isFolder ? [join(path, "**", "*.json"), `!${join(path, "**", "reuse.json")}`] : [path];
  const globber = await glob.create(patterns.join("\n"), { followSymbolicLinks: false, implicitDescendants: false });
  return globber.glob();
}
