import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathsMatching } from "../system/globs.ts";
import type { CheckerSettings } from "./checker.ts";
import { textIfThere } from "./configuration.ts";
import { CHECKERS, checkerNamed } from "./index.ts";
import { parseCommand } from "./invocation.ts";
import type { CheckerKind } from "./kind.ts";

/** Where a project says which tools it runs. */
const TOOL_FILES = `pyproject.toml setup.cfg tox.ini tox.toml noxfile.py Makefile justfile .pre-commit-config.yaml
  .gitlab-ci.yml .github/workflows/*.y*ml *requirements*.txt requirements/*`.split(/\s+/);

/** Which ignore comments the user's checker alone can speak for. A tag is the `type` of `# type: ignore`. */
export interface IgnorePolicy {
  /** It heeds these and does not itself report a needless one, and no other checker of the project heeds them. */
  readonly tags: readonly string[];
  /** The codes in `# type: ignore[code]` are its own. */
  readonly ownsTypeCodes: boolean;
  /** One on a line of its own applies to the next line. */
  readonly mayStandAbove: boolean;
  /** The project names another checker too. */
  readonly isOneOfSeveral: boolean;
}

export function ignorePolicyOf(
  { root, env }: Pick<CheckerSettings, "root" | "env">,
  { name, command }: { readonly name: string; readonly command: string },
): IgnorePolicy {
  const { calls, folders } = parseCommand(command);
  const repository = existsSync(join(root, ".git")) ? root : (env.GITHUB_WORKSPACE ?? root);
  const paths = [...new Set([root, repository])].flatMap((top) =>
    TOOL_FILES.flatMap((glob) => pathsMatching(top, glob)),
  );
  const lines = [command, ...paths.map((path) => textIfThere(path) ?? "")].flatMap((text) => text.split("\n"));
  const linesNaming = (kind: CheckerKind) => {
    const naming = new RegExp(`^[^#]*(?<!\\w)${kind.name}(?!\\w|-ext)`);
    return lines.flatMap((line, at) => (naming.test(line) ? [line, ...flagLinesAfter(lines, at)] : []));
  };
  const readByOurs = checkerNamed(name)?.configurationFiles ?? [];
  const hasOwnFile = (kind: CheckerKind) =>
    kind.configurationFiles.some(
      (file) => file.includes(kind.name) && !readByOurs.includes(file) && existsSync(join(root, file)),
    );
  const named = CHECKERS.filter((kind) => linesNaming(kind).length > 0 || hasOwnFile(kind));
  // A script hides which checker it runs, but a project that names only one runs that.
  const kind = checkerNamed(name) ?? (named.length === 1 ? named[0] : undefined);
  const others = named.filter((other) => other !== kind);
  const isOneOfSeveral = others.length > 0;
  if (!kind?.ignores) return { tags: [], ownsTypeCodes: false, mayStandAbove: false, isOneOfSeveral };

  // A script or a hook may run it with flags that our command lacks.
  const flags = linesNaming(kind).flatMap((line) => line.split(/[\s"',[\]]+/));
  const { folder, args, assignments } = calls.find((call) => call.name === kind.name) ?? {
    folder: folders[0] ?? ".",
    args: flags,
    assignments: {},
  };
  const { configurations } = kind.profile({ root, env, folder: resolve(root, folder), args, assignments });
  const { ownsTypeCodes = false, mayStandAbove = false, unreported } = kind.ignores;
  const tags = unreported([...flags, ...args], configurations).filter(
    (tag) => !others.some(({ ignores }) => ignores?.tags.includes(tag)),
  );
  return { tags, ownsTypeCodes, mayStandAbove, isOneOfSeveral };
}

/** Such as the `args` of a pre-commit hook. */
function flagLinesAfter(lines: readonly string[], at: number): string[] {
  return lines.slice(at + 1, at + 6).filter((line) => /^[\s"'-]*(args\b|--)/.test(line));
}
