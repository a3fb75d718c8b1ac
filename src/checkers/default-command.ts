import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { childrenOf } from "../system/globs.ts";
import { programIn, programOnPath } from "../system/processes.ts";
import type { CheckerSettings } from "./checker.ts";
import { CHECKERS, checkerNamed } from "./index.ts";
import type { CheckerKind } from "./kind.ts";
import { chooseCheck, type FoundCheck } from "./own-check/choose.ts";
import { managedCalls } from "./own-check/dependencies.ts";
import { checkingTasks } from "./own-check/tasks.ts";
import { shellWord } from "./shell-steps.ts";

const BIN = process.platform === "win32" ? "Scripts" : "bin";
const USUAL_FOLDERS = [join(".venv", BIN), join("node_modules", ".bin")];

/** The command for a project that sets no `test-command`. */
export async function defaultCheck(settings: CheckerSettings): Promise<FoundCheck> {
  const { root } = settings;
  const kinds = likelyKinds(settings);
  const [likeliest = CHECKERS[0]] = kinds;
  const installed = async (folders: readonly string[]) => {
    const kind = kinds.find(({ name }) => locate(name, folders, settings));
    return kind && callOf(kind, locate(kind.name, folders, settings), settings);
  };
  const usual = await installed(USUAL_FOLDERS);
  if (usual) return { command: usual };

  const virtualenvs = childrenOf(root).filter((folder) => existsSync(join(folder, "pyvenv.cfg")));
  const folders = [...USUAL_FOLDERS, ...virtualenvs.map((folder) => join(basename(folder), BIN))];
  const inVirtualenv = await installed(folders);
  if (inVirtualenv) return { command: inVirtualenv, source: "a virtualenv of the project" };

  const allowed = checkerNamed(settings.checker) ? kinds : CHECKERS;
  const tasks = checkingTasks(root).filter(({ checkers }) => allowed.some(({ name }) => checkers.includes(name)));
  const managed = await Promise.all(
    allowed.map(async (kind) => managedCalls(root, kind.name, await callOf(kind, kind.name, settings))),
  );
  const own = chooseCheck({
    tiers: [tasks, managed.flat()],
    likeliest: likeliest.name,
    locate: (program) => locate(program, folders, settings),
  });
  return own ?? { command: await callOf(likeliest, likeliest.name, settings) };
}

/** The one that the settings name, else those that the project configures, else the first. */
function likelyKinds({ checker, root }: CheckerSettings): CheckerKind[] {
  const named = checkerNamed(checker);
  if (named) return [named];
  const displaced = CHECKERS.flatMap((kind) => kind.displaces?.(root) ?? []);
  const configured = CHECKERS.filter((kind) => kind.configurationIn(root) && !displaced.includes(kind.name));
  return configured.length > 0 ? configured : [CHECKERS[0]];
}

async function callOf(kind: CheckerKind, program: string | undefined, settings: CheckerSettings): Promise<string> {
  const paths = settings.modulePaths?.map((path) => path.replace(/^-/, "./-") || ".") ?? [];
  const args = await kind.defaultArguments({ ...settings, paths, configuration: kind.configurationIn(settings.root) });
  return [program ?? kind.name, ...args].map(shellWord).join(" ");
}

/** Its name where it is on the PATH, else its path in one of these folders of the project. */
function locate(program: string, folders: readonly string[], { root, env }: CheckerSettings): string | undefined {
  if (programOnPath(program, env)) return program;
  const local = folders.find((folder) => programIn([join(root, folder)], program));
  return local && join(local, program);
}
