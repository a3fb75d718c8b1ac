import type { CheckerError, Reading } from "../checkers/checker.ts";
import type { Tree } from "../sandbox/tree.ts";
import { MAX_OUTPUT_BYTES, runShell } from "../system/processes.ts";
import { errorsBeyond } from "./known-errors.ts";
import { printedBy } from "./listing.ts";
import type { Project } from "./project.ts";

export interface CommandRun {
  readonly reading: Reading | { readonly is: "timeout"; readonly seconds: number };
  readonly printed: string;
  readonly ms: number;
}

/** What the checker said of a change, with the baseline's errors left out. */
export type Answer =
  | { readonly is: "passed" }
  /** `errors` is empty where only the exit code speaks. */
  | { readonly is: "failed"; readonly errors: readonly CheckerError[]; readonly printed?: string }
  | { readonly is: "crashed" | "timeout"; readonly why: string };

/** Runs the user's command on a tree as it stands. */
export async function runCommand({ checker, signal }: Project, tree: Tree, timeoutMs?: number): Promise<CommandRun> {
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

export function answerOf({ reading, printed }: CommandRun, known: readonly CheckerError[]): Answer {
  switch (reading.is) {
    case "passed":
    case "crashed":
      return reading;
    case "missing":
      return { is: "crashed", why: reading.advice };
    case "timeout":
      return { is: "timeout", why: `The checker gave no answer in ${reading.seconds} s.` };
    case "failed": {
      if (reading.errors.length === 0 && known.length > 0) {
        return { is: "crashed", why: `The checker failed without its usual errors:\n${printed}` };
      }
      const errors = errorsBeyond(reading.errors, known);
      return errors.length === 0 && known.length > 0 ? { is: "passed" } : { is: "failed", errors, printed };
    }
  }
}
