import type { ShellOutput } from "../system/processes.ts";
import type { Invocation } from "./call.ts";
import type { Reading } from "./checker.ts";
import { asError, type Report } from "./dialect.ts";
import { CHECKERS } from "./index.ts";
import type { CheckerKind } from "./kind.ts";
import { installAdvice } from "./missing.ts";
import { printedLines } from "./printed-text.ts";
import { pathsFrom } from "./project-paths.ts";

/** What is known of `test-command` before it runs. */
export interface Expectation {
  /** Unset for a generic command. */
  readonly kind: CheckerKind | undefined;
  readonly calls: readonly Invocation[];
  /** Where its steps run, from the project root. */
  readonly folders: readonly string[];
  /** Its flags or configuration make warnings fail the run. */
  readonly warningsFail: boolean;
}

const PYTHON_TRACEBACK = /^Traceback \(most recent call last\):/m;
/** The ways in which a script fails on purpose. */
const SCRIPT_REPORTS_FAILURE = /^(AssertionError|subprocess\.CalledProcessError)\b/m;
/** make itself exits with 2 for any failure. */
const MAKE_SAW_EXIT_1 = /\*\*\* .*Error 1$/m;
/** A shell reports a program that a signal ended with 128 plus the signal's number: here ABRT, KILL, SEGV and TERM. */
const SIGNAL_CODES = [134, 137, 139, 143];
const QUOTED_LINES = 12;

/** What one run of the command said. `root` is the project root in the tree where it ran. */
export function readOutput(output: ShellOutput, root: string, expected: Expectation): Reading {
  const { exitCode } = output;
  if (exitCode === 0 && !output.cutShort) return { is: "passed" };
  const text = printedLines(`${output.stdout}\n${output.stderr}`).join("\n");
  const crashed = (why: string): Reading => ({ is: "crashed", why: `${why}\n${lastLines(text)}`.trim() });
  if (output.cutShort === "output-limit") return { is: "crashed", why: "It printed more than the limit of 64 MiB." };
  if (exitCode === undefined || SIGNAL_CODES.includes(exitCode)) return crashed("A signal ended it.");

  // A wrapper such as `make typecheck` hides which checker runs, but not what it prints.
  const own = expected.kind?.dialect;
  const isAlone = expected.calls.every(({ name }) => name === expected.kind?.name);
  const dialects = own && isAlone ? [own] : [...new Set(CHECKERS.map(({ dialect }) => dialect))];
  if (dialects.some(({ crash }) => crash.test(text))) return crashed("It crashed.");
  const toProjectPath = pathsFrom(root, expected.folders);
  const reports = dialects.flatMap((dialect) => dialect.reports(text, toProjectPath));
  const errors = failing(reports, expected.warningsFail).map(asError);
  if (errors.length > 0) return { is: "failed", errors };

  const advice = installAdvice(text, exitCode, expected.calls);
  if (advice) return { is: "missing", advice };
  // Checkers exit with 1 for faults in the code, which may be in a format that we do not read, such as JUnit's.
  const isOddExit = own !== undefined && exitCode !== 1 && !MAKE_SAW_EXIT_1.test(text);
  // A checker that dies in Python exits with 1 too, and taking that for a failure would make it a kill.
  const isTraceback = PYTHON_TRACEBACK.test(text) && !SCRIPT_REPORTS_FAILURE.test(text);
  if (isOddExit || isTraceback) {
    return crashed(`It exited with code ${exitCode} and reported no type error.`);
  }
  return { is: "failed", errors: [] };
}

/** Where a run fails with nothing but warnings, a setting that we cannot see has made them count. */
function failing(reports: readonly Report[], warningsFail: boolean): readonly Report[] {
  const errors = reports.filter(({ warning }) => !warning);
  return warningsFail || errors.length === 0 ? reports : errors;
}

function lastLines(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines
    .slice(-QUOTED_LINES)
    .map((line) => line.slice(0, 300))
    .join("\n");
}
