import { basedpyright } from "./basedpyright/index.ts";
import type { CheckerKind } from "./kind.ts";
import { mypy } from "./mypy/index.ts";
import { pyrefly } from "./pyrefly/index.ts";
import { pyright } from "./pyright/index.ts";
import { ty } from "./ty/index.ts";

/** Where a project configures several, the first that is installed is used. Where it configures none, the first. */
export const CHECKERS: readonly [CheckerKind, ...CheckerKind[]] = [mypy, pyright, basedpyright, ty, pyrefly];

/** The name of a command that runs none of these, or several, or hides which. */
export const GENERIC = "generic";

export const CHECKER_NAMES: readonly string[] = [...CHECKERS.map(({ name }) => name), GENERIC];

export function checkerNamed(name: string | undefined): CheckerKind | undefined {
  return CHECKERS.find((kind) => kind.name === name);
}
