import type { Call, CheckerError, Reading } from "../checkers/checker.ts";
import { errorsBeyond, type KnownError } from "../checkers/known-errors.ts";
import { firstFew } from "../listing.ts";
import type { Texts, Tree } from "../sandbox/tree.ts";
import { type Launch, MAX_OUTPUT_BYTES, runShell, type ShellOutput } from "../system/processes.ts";
import type { Outcome } from "./judge.ts";
import type { CheckerSetup } from "./setup.ts";

const LONGEST_OUTPUT = 1500;
const MOST_ATTEMPTS = 3;

export interface CommandRun {
  readonly reading: Reading | { readonly is: "timeout"; readonly seconds: number };
  readonly printed: string;
  readonly ms: number;
  /** Nothing ran but the checker, so a failure is the checker's. */
  readonly isCheckerAlone?: boolean;
}

export interface RunOptions extends Pick<Launch, "plainShell" | "onStart"> {
  readonly texts?: Texts;
  /** For each run of a shell. */
  readonly timeoutMs?: number;
}

/** Asks the checker about a tree that holds `texts`. Where the command's other steps hide its answer, it is run alone. */
export function runCheck(setup: CheckerSetup, tree: Tree, options: RunOptions = {}): Promise<CommandRun> {
  const { checker } = setup;
  const run = (call: Call) => runCall(call, setup, tree, options);
  // A shell would stop at the first that fails, which may be for a known error.
  const runCalls = async () => {
    const runs: CommandRun[] = [];
    for (const call of checker.calls) runs.push(await run(call));
    return { ...together(runs), isCheckerAlone: true };
  };
  return holding(setup, tree, options.texts, async () => {
    if (!checker.hasOtherSteps && !options.plainShell) return runCalls();
    const whole = await run(checker);
    const isUnclear = checker.calls.length > (failedSilently(whole) ? 0 : 1);
    if (whole.reading.is !== "failed" || !isUnclear) return whole;
    const alone = await runCalls();
    // A call can need what a later step has cleared away.
    return ["passed", "failed"].includes(alone.reading.is) ? { ...alone, ms: whole.ms + alone.ms } : whole;
  });
}

/** Runs the command just as it is written. */
export function runCommand(setup: CheckerSetup, tree: Tree, options: RunOptions = {}): Promise<CommandRun> {
  return holding(setup, tree, options.texts, () => runCall(setup.checker, setup, tree, options));
}

/** It failed, and printed no error that we can read. */
export function failedSilently({ reading }: CommandRun): boolean {
  return reading.is === "failed" && reading.errors.length === 0;
}

export function errorsOf({ reading }: CommandRun): readonly CheckerError[] {
  return reading.is === "failed" ? reading.errors : [];
}

/** An editor that saves the original during a check makes its answer one about another text, so it is asked again. */
async function holding(
  { checker }: CheckerSetup,
  tree: Tree,
  edited: Texts = new Map(),
  work: () => Promise<CommandRun>,
): Promise<CommandRun> {
  const emptied = checker.acceptedErrors.map(({ file, emptyText }) => [file, emptyText] as const);
  const texts = new Map([...emptied, ...edited]);
  if (texts.size === 0) return work();
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const run = await tree.holding(texts, work);
    if (run) return run;
  }
  const why = `Something kept putting ${firstFew([...texts.keys()])} back while it was checked. Use 2 or more jobs.`;
  return { reading: { is: "crashed", why }, printed: "", ms: 0 };
}

async function runCall(call: Call, { signal }: CheckerSetup, tree: Tree, options: RunOptions): Promise<CommandRun> {
  const start = performance.now();
  const env = call.tunedEnv?.(tree.env) ?? tree.env;
  const output = await runShell(call.command, { ...options, cwd: tree.root, env, signal });
  const run = { printed: tree.toProject(printedBy(output)), ms: performance.now() - start };
  if (output.cutShort === "timeout") return { ...run, reading: { is: "timeout", seconds: Math.round(run.ms / 1000) } };
  if (output.cutShort === "output-limit") {
    const why = `The checker printed more than the limit of ${MAX_OUTPUT_BYTES / 2 ** 20} MiB.`;
    return { ...run, reading: { is: "crashed", why } };
  }
  const reading = call.read(output, tree.root);
  if (reading.is !== "failed") return { ...run, reading };
  const errors = reading.errors.map((error) => ({
    ...error,
    file: tree.toProject(error.file),
    message: tree.toProject(error.message),
  }));
  return { ...run, reading: { is: "failed", errors } };
}

function together(runs: readonly CommandRun[]): CommandRun {
  const ms = runs.reduce((sum, run) => sum + run.ms, 0);
  const failed = runs.filter(({ reading }) => reading.is !== "passed");
  const unanswered = failed.find(({ reading }) => reading.is !== "failed");
  if (unanswered) return { ...unanswered, ms };
  const printed = failed.map((run) => run.printed).join("\n");
  const reading: Reading = failed.length > 0 ? { is: "failed", errors: failed.flatMap(errorsOf) } : { is: "passed" };
  return { reading, printed, ms };
}

export function outcomeOf({ reading, printed }: CommandRun, known: readonly KnownError[]): Outcome {
  switch (reading.is) {
    case "passed":
      return reading;
    case "crashed":
      return { is: "inconclusive", why: reading.why };
    case "missing":
      return { is: "inconclusive", why: reading.advice };
    case "timeout":
      return { is: "inconclusive", timedOut: true, why: `The checker gave no answer in ${reading.seconds} s.` };
    case "failed": {
      if (reading.errors.length === 0 && known.length > 0) {
        return { is: "inconclusive", why: `The checker failed without its usual errors:\n${printed}` };
      }
      const errors = errorsBeyond(reading.errors, known);
      return errors.length === 0 && known.length > 0 ? { is: "passed" } : { is: "failed", errors, printed };
    }
  }
}

/** The start and the end of what a command printed: a wrapper says last why it failed. */
function printedBy({ stdout, stderr }: ShellOutput): string {
  const text = `${stdout.trim()}\n${stderr.trim()}`.trim();
  const half = LONGEST_OUTPUT / 2;
  return text.length > LONGEST_OUTPUT ? `${text.slice(0, half)} ...\n... ${text.slice(-half)}` : text;
}
