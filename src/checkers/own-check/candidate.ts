import { parseCommand } from "../invocation.ts";

/** A way in which the project may check its types. */
export interface Candidate {
  /** The program that starts it. */
  readonly tool: string;
  /** Shell text after the tool. */
  readonly args: string;
  /** Where it was found, such as `the "types" environment of tox.ini`. */
  readonly source: string;
  readonly checkers: readonly string[];
  /** The programs that it takes from the PATH, besides its tool. */
  readonly needs?: readonly string[];
  /** Besides checkers it runs nothing, linters and tests at most, or something that may change files. */
  readonly otherSteps: "none" | "harmless" | "risky";
}

const PREPARATION = /^\s*((echo|printf|cd|export)\b|.*\bpip install\b|.*--version\s*$|$)/;
const REWRITES =
  /--fix\b|^(?!.*--(check|diff))(.*\b(black|isort|ruff format|autopep8|autoflake|pyupgrade|pre-commit)\b)/;
const CHECKING_NAME = /lint|check|typ|static|style|^py\d*$/;

export interface Task extends Pick<Candidate, "tool" | "args" | "source" | "needs"> {
  readonly name: string;
  /** Of shell. */
  readonly lines: readonly string[];
}

/** None unless one of its lines calls a checker. */
export function taskCandidate({ lines, ...task }: Task): Candidate[] {
  const steps = lines.filter((line) => !PREPARATION.test(line) || /&&|;/.test(line));
  const parsed = steps.map(parseCommand);
  const checkers = parsed.flatMap(({ calls }) => calls.map(({ name }) => name));
  if (checkers.length === 0) return [];
  const isAlone = parsed.every(({ hasOtherSteps }) => !hasOtherSteps);
  const isCheck = CHECKING_NAME.test(task.name) || checkers.some((name) => task.name.includes(name));
  const isHarmless = isCheck && !steps.some((line) => REWRITES.test(line));
  return [{ ...task, checkers, otherSteps: isAlone ? "none" : isHarmless ? "harmless" : "risky" }];
}

/** The strings of a value of TOML or YAML, which may be one or a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}
