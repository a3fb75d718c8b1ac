// Rechecks stored verdicts the slow way: applies each mutant's patch to a copy of the project, and runs the plain
// command there with no cache. It shares no code with the judging that it checks, apart from reading the results.
//
//   npx tsx bench/recheck.ts PROJECT [--results FILE] [--count 300] [--jobs 2] [--seed 1] [--command COMMAND]

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { Command } from "commander";
import { execa } from "execa";
import type { Mutant } from "../src/results/model.ts";
import { readResults, resultsPathOf } from "../src/results/store.ts";

const LEFT_OUT = new Set([".git", ".typemut", ".mypy_cache", "__pycache__"]);

interface Options {
  readonly results?: string;
  readonly count: number;
  readonly jobs: number;
  readonly seed: string;
  readonly command?: string;
}

const program = new Command("recheck")
  .argument("<project>", "the project root, whose baseline must pass")
  .option("--results <file>", "results file, from the project root")
  .option("--count <n>", "how many verdicts to sample", Number, 300)
  .option("--jobs <n>", "commands at once", Number, 2)
  .option("--seed <text>", "chooses the sample", "1")
  .option("--command <command>", "the plain command (default: the one in the results)")
  .parse();

const options = program.opts<Options>();
const root = realpathSync(program.args[0] ?? ".");
const results = readResults(resultsPathOf({ root }, options.results));
const command = options.command ?? results.checker?.command ?? program.error("The results name no command.");

/** Each run has a new copy, so there is no cache to mislead it. */
async function runCold(patch?: string): Promise<{ exitCode: number | undefined; output: string }> {
  const scratch = mkdtempSync(join(tmpdir(), "recheck-"));
  const copy = join(scratch, basename(root));
  const environments: string[] = [];
  const filter = (path: string) => {
    const isEnvironment = basename(path) === "node_modules" || existsSync(join(path, "pyvenv.cfg"));
    if (isEnvironment) environments.push(path);
    return !isEnvironment && !LEFT_OUT.has(basename(path));
  };
  try {
    cpSync(root, copy, { recursive: true, verbatimSymlinks: true, filter });
    for (const path of environments) symlinkSync(path, join(copy, relative(root, path)), "junction");
    const env = { MYPY_CACHE_DIR: join(scratch, "cache"), UV_NO_SYNC: "1", GIT_CEILING_DIRECTORIES: scratch };
    if (patch) await execa("git", ["apply", "-"], { cwd: copy, env, input: patch });
    const { exitCode, all } = await execa(command, { cwd: copy, env, shell: true, reject: false, all: true });
    return { exitCode, output: all };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** All five checkers exit with 0 for no errors and 1 for errors. An `unchecked` mutant passes too. */
function expectedExitCode({ status }: Mutant): number {
  return status === "killed" ? 1 : 0;
}

function sampleOf(mutants: readonly Mutant[]): Mutant[] {
  const rankOf = ({ id }: Mutant) => createHash("sha256").update(`${options.seed}:${id}`).digest().readUIntBE(0, 6);
  return mutants
    .filter(({ status }) => ["killed", "survived", "unchecked"].includes(status))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, options.count);
}

const sample = sampleOf(results.mutants);
if (sample.length === 0) program.error("The results hold no verdict to recheck.");
const baseline = await runCold();
if (baseline.exitCode !== 0) program.error(`"${command}" fails on an unmutated copy:\n${baseline.output}`);

const queue = sample.values();
let done = 0;
let wrong = 0;
async function work(): Promise<void> {
  for (const mutant of queue) {
    const { exitCode, output } = await runCold(mutant.patch);
    if (exitCode !== expectedExitCode(mutant)) {
      wrong++;
      console.log(`WRONG ${mutant.file}:${mutant.line} ${mutant.original} -> ${mutant.mutated}`);
      console.log(`  stored: ${mutant.status} by ${mutant.judgedBy}; the command exits with ${exitCode}:\n${output}`);
    }
    if (++done % 25 === 0) console.error(`${done} of ${sample.length}`);
  }
}
await Promise.all(Array.from({ length: options.jobs }, work));

const countOf = (status: string) => `${sample.filter((mutant) => mutant.status === status).length} ${status}`;
console.log(`${wrong} wrong in ${sample.length} (${["killed", "survived", "unchecked"].map(countOf).join(", ")}).`);
process.exitCode = wrong === 0 ? 0 : 1;
