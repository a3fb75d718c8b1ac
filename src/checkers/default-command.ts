import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { CheckerSettings } from "./checker.ts";
import { CHECKERS, checkerNamed } from "./index.ts";
import type { CheckerKind } from "./kind.ts";
import { shellWord } from "./shell-steps.ts";

const WINDOWS = process.platform === "win32";
const LOCAL_PROGRAMS = [join(".venv", WINDOWS ? "Scripts" : "bin"), join("node_modules", ".bin")];

/** The command for a project that sets no `test-command`. */
export async function defaultCommand(settings: CheckerSettings): Promise<string> {
  const kind = chosenChecker(settings);
  const paths = settings.modulePaths?.map((path) => path.replace(/^-/, "./-") || ".") ?? [];
  const args = await kind.defaultArguments({ ...settings, paths, configuration: kind.configurationIn(settings.root) });
  return [installedProgram(kind, settings) ?? kind.name, ...args].map(shellWord).join(" ");
}

function chosenChecker(settings: CheckerSettings): CheckerKind {
  const { checker, root } = settings;
  const named = checkerNamed(checker);
  if (named) return named;
  const displaced = CHECKERS.flatMap((kind) => kind.displaces?.(root) ?? []);
  const configured = CHECKERS.filter((kind) => kind.configurationIn(root) && !displaced.includes(kind.name));
  return configured.find((kind) => installedProgram(kind, settings)) ?? configured[0] ?? CHECKERS[0];
}

/** Its name where it is on the PATH, else its path in the project's own environment. */
function installedProgram({ name }: CheckerKind, { root, env }: CheckerSettings): string | undefined {
  const endings = WINDOWS ? [".exe", ".cmd"] : [""];
  const isIn = (folder: string) => endings.some((ending) => existsSync(join(folder, name + ending)));
  if ((env.PATH ?? env.Path ?? "").split(delimiter).some(isIn)) return name;
  const local = LOCAL_PROGRAMS.find((folder) => isIn(join(root, folder)));
  return local && join(local, name);
}
