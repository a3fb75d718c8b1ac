import { join } from "node:path";
import { programIn, programOnPath } from "../system/processes.ts";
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
  if (programOnPath(name, env)) return name;
  const local = LOCAL_PROGRAMS.find((folder) => programIn([join(root, folder)], name));
  return local && join(local, name);
}
