import type { CheckerError, Reading } from "../checkers/checker.ts";
import type { Tree } from "../sandbox/tree.ts";
import { MAX_OUTPUT_BYTES, runShell, type ShellOutput } from "../system/processes.ts";
import type { Outcome } from "./judge.ts";
import { errorsBeyond } from "./known-errors.ts";
import type { CheckerSetup } from "./setup.ts";

const LONGEST_OUTPUT = 1500;

export interface CommandRun {
  readonly reading: Reading | { readonly is: "timeout"; readonly seconds: number };
  readonly printed: string;
  readonly ms: number;
}

/** Runs the user's command on a tree as it stands. */
export async function runCommand(
  { checker, signal }: CheckerSetup,
  tree: Tree,
  timeoutMs?: number,
): Promise<CommandRun> {
  const start = performance.now();
  const output = await runShell(checker.command, { cwd: tree.root, env: tree.env, signal, timeoutMs });
  const run = { printed: tree.toProject(printedBy(output)), ms: performance.now() - start };
  if (output.cutShort === "timeout") return { ...run, reading: { is: "timeout", seconds: Math.round(run.ms / 1000) } };
  if (output.cutShort === "output-limit") {
    const why = `The checker printed more than the limit of ${MAX_OUTPUT_BYTES / 2 ** 20} MiB.`;
    return { ...run, reading: { is: "crashed", why } };
  }
  const reading = checker.read(output, tree.root);
  if (reading.is !== "failed") return { ...run, reading };
  const errors = reading.errors.map((error) => ({
    ...error,
    file: tree.toProject(error.file),
    message: tree.toProject(error.message),
  }));
  return { ...run, reading: { is: "failed", errors } };
}

export function outcomeOf({ reading, printed }: CommandRun, known: readonly CheckerError[]): Outcome {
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

/** The start of what a command printed. */
function printedBy({ stdout, stderr }: ShellOutput): string {
  const text = `${stdout.trim()}\n${stderr.trim()}`.trim();
  return text.length > LONGEST_OUTPUT ? `${text.slice(0, LONGEST_OUTPUT)} ...` : text;
}
