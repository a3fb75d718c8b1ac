import type { Runner } from "./runners.ts";

/** One call of a checker inside `test-command`. Run from the project root, `prefix + program` starts that checker. */
export interface Invocation {
  readonly name: string;
  /** Where the checker runs, from the project root: `.`, or `backend` after `cd backend`. */
  readonly folder: string;
  /** Variables that the command sets for it, as written. */
  readonly assignments: Readonly<Record<string, string>>;
  /** Shell text before the program, such as `cd backend && A=1 uv run --frozen `. Empty, or ends in a space. */
  readonly prefix: string;
  /** Shell text of the program: `mypy`, `.venv/bin/mypy`, `mypy@1.10` or `python -m mypy`. */
  readonly program: string;
  /** For `python -m`: the shell text of the interpreter with its options. */
  readonly python: string | undefined;
  /** The runner next to the program, such as `uv run` or `npx`. */
  readonly runner: Runner | undefined;
  /** The checker's arguments without quotes. Variables and globs are left as written. */
  readonly args: readonly string[];
  /** The same as shell text. */
  readonly argsText: string;
  /** The shell would change `args`, so only `argsText` is exact. */
  readonly argsExpand: boolean;
  /** Why the command's result is not simply this call's. Unset for a plain call, which a resident can stand in for. */
  readonly notPlain: string | undefined;
}
