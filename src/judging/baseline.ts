import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Checker, CheckerError } from "../checkers/checker.ts";
import { newErrors } from "../checkers/new-errors.ts";
import { UserError } from "../errors.ts";
import { untrackedEntries } from "../git/worktree.ts";
import { errorLine, listed } from "../listing.ts";
import type { Tree } from "../sandbox/tree.ts";
import { type CommandRun, errorsOf, failedSilently, outcomeOf, runCheck, runCommand } from "./command.ts";
import type { Outcome } from "./judge.ts";
import { knownErrorsIn } from "./known-errors.ts";
import { doubtingLentCache } from "./reuse/libraries.ts";
import type { CheckerSetup } from "./setup.ts";

const ERRORS_SHOWN = 10;

export interface Baseline {
  /** The errors of the unmutated project. */
  readonly errors: readonly CheckerError[];
  readonly ms: number;
  /** The command works only in the system's own shell. */
  readonly plainShell: boolean;
}

/** `alike` is a run elsewhere that is known to give what one in `tree` would. */
export async function projectBaseline(setup: CheckerSetup, tree: Tree, alike?: CommandRun): Promise<Baseline> {
  const { settings, checker, log } = setup;
  const { run, plainShell } = alike ? { run: alike, plainShell: false } : await firstRun(setup, tree);
  if (run.reading.is === "missing") {
    const unsynced = tree.env.UV_NO_SYNC && /\buv\b/.test(checker.command) && !run.reading.advice.startsWith("uv ");
    const hint = unsynced ? ' An existing environment is never changed, so run "uv sync" first.' : "";
    throw new UserError(`${run.reading.advice}${hint}`);
  }
  const answer = outcomeOf(run, []);
  if (answer.is === "passed") {
    log.info(`The baseline passes (${(run.ms / 1000).toFixed(1)} s).`);
    return { errors: [], ms: run.ms, plainShell };
  }
  const errors = answer.is === "failed" ? answer.errors : [];
  const lacking = lackingDependencies(errors, checker);
  const accepted = checker.acceptedErrors.reduce((sum, { count }) => sum + count, 0);
  if (errors.length > 0 && (settings.allowBaselineErrors || errors.length <= accepted)) {
    if (lacking) log.warn(lacking);
    log.info(`The baseline has ${errors.length} error(s). Only new errors kill.`);
    return { errors, ms: run.ms, plainShell };
  }
  const advice =
    errors.length > 0
      ? "Fix these errors, or let only new errors kill with --allow-baseline-errors (the allow-baseline-errors input)."
      : "Make test-command pass in the project root. It reported no error that allow-baseline-errors could set aside.";
  throw new UserError(
    `The baseline failed: "${setup.wrapper ?? checker.command}" does not pass on the unmutated project.\n${evidence(answer)}\n${lacking ?? advice}`,
  );
}

/** Whether the run came to an end with just these errors. */
export function gives(run: CommandRun, errors: readonly CheckerError[]): boolean {
  return answers(run) && strayBetween(errorsOf(run), errors) === undefined;
}

export function strayBetween(one: readonly CheckerError[], other: readonly CheckerError[]): CheckerError | undefined {
  return newErrors(one, other)[0] ?? newErrors(other, one)[0];
}

const answers = (run: CommandRun) => run.reading.is === "passed" || errorsOf(run).length > 0;

/** What a missing import leaves unknown causes other errors too, so half is already most. */
function lackingDependencies(errors: readonly CheckerError[], checker: Checker): string | undefined {
  const missing = errors.filter(checker.isMissingImport).length;
  if (missing === 0 || missing < errors.length / 2) return undefined;
  return (
    `${missing} of the ${errors.length} error(s) are imports that were not found, so dependencies are missing where the ` +
    'checker runs. Install them there, or set test-command to the project\'s own check, such as "uv run ..." or "tox -e ...".'
  );
}

/** A command with a line that fails whatever the source is, such as a `mkdir`, is left to a shell that goes on. */
async function firstRun(setup: CheckerSetup, tree: Tree): Promise<{ run: CommandRun; plainShell: boolean }> {
  const { checker, log, passedInMs: ms } = setup;
  if (ms !== undefined) return { run: { reading: { is: "passed" }, printed: "", ms }, plainShell: false };
  let run = await doubtingLentCache(setup, () => (checker.hasOtherSteps ? runCommand : runCheck)(setup, tree));
  // Such a line may fail only from the second run on. Where the calls can be run alone, that does no harm.
  if (checker.hasSeveralLines && checker.calls.length === 0 && answers(run)) run = await runCommand(setup, tree);
  const plain = checker.hasSeveralLines && !answers(run) && (await runCommand(setup, tree, { plainShell: true }));
  const plainShell = plain && answers(plain);
  if (plainShell) {
    log.warn(
      "A line of test-command fails on the unmutated project, so only the last line's exit code counts. " +
        `Mend that line, or end it with "|| true".${failedSilently(run) && run.printed ? `\n${run.printed}` : ""}`,
    );
    run = plain;
  }
  const mayHideErrors = errorsOf(run).length > 0 && checker.calls.length > 1 && !run.isCheckerAlone;
  return { run: mayHideErrors ? await runCheck(setup, tree, { plainShell }) : run, plainShell };
}

/** Checks that a worktree gives what the project gave, and gives the baseline with the longer of their times. */
export async function worktreeBaseline(
  setup: CheckerSetup,
  tree: Tree,
  baseline: Baseline,
  made?: CommandRun,
): Promise<Baseline> {
  const run = made ?? (await runCheck(setup, tree, { plainShell: baseline.plainShell }));
  const answer = outcomeOf(run, knownErrorsIn(new Map(), baseline.errors, setup.project));
  if (answer.is === "passed") return { ...baseline, ms: Math.max(baseline.ms, run.ms) };
  const shown = evidence(answer);
  throw new UserError(
    `The baseline passes in the project, but fails in a worktree of it:\n${shown}\n` +
      `${await carryAdvice(setup, tree, shown)}The usual causes:\n` +
      listed([
        "- ignored or untracked files that the checker needs, such as generated code: list them under carry",
        "- an editable install (pip install -e) that leads back to the project",
        "- absolute paths, or paths that leave the repository, in test-command or the checker's configuration",
      ]) +
      "\nOr work in place with --jobs 1 (the jobs input).",
  );
}

/** Names the ignored modules and packages that the worktree lacks and the failure mentions. Empty where there are none. */
async function carryAdvice({ settings }: CheckerSetup, tree: Tree, failure: string): Promise<string> {
  const words = new Set(failure.split(/[^\p{ID_Continue}]+/u));
  const lacking = (await untrackedEntries(settings)).filter(
    (entry) => words.has(posix.basename(entry).replace(/\.pyi?$/, "")) && !existsSync(join(tree.root, entry)),
  );
  if (lacking.length === 0) return "";
  const entries = [...settings.carry, ...lacking].map((entry) => JSON.stringify(entry)).join(", ");
  return `That mentions what git ignores, so try this in the configuration:\n  carry = [${entries}]\n`;
}

function evidence(answer: Exclude<Outcome, { is: "passed" }>): string {
  if (answer.is !== "failed") return listed(answer.why.split("\n"));
  if (answer.errors.length > 0) return listed(answer.errors.map(errorLine), ERRORS_SHOWN);
  return listed((answer.printed || "(it printed nothing)").split("\n"));
}
