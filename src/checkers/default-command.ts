import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../errors.ts";
import { listed } from "../listing.ts";
import { childrenOf } from "../system/globs.ts";
import { programIn, programOnPath } from "../system/processes.ts";
import type { CheckerSettings } from "./checker.ts";
import { CHECKERS, checkerNamed } from "./index.ts";
import type { CheckerKind } from "./kind.ts";
import type { Candidate } from "./own-check/candidate.ts";
import { bestChecks, type Choice, linesToPaste, type OwnCheck } from "./own-check/choose.ts";
import { managedCalls } from "./own-check/dependencies.ts";
import { checkingTasks } from "./own-check/tasks.ts";
import { launcherOf, scriptsOf, writtenCalls } from "./own-check/written-calls.ts";
import { shellWord } from "./shell-steps.ts";

const BIN = process.platform === "win32" ? "Scripts" : "bin";
const USUAL_FOLDERS = [join(".venv", BIN), join("node_modules", ".bin")];

export const WHERE_TO_PASTE = "under [tool.typemut] in pyproject.toml, or give the command as the test-command input";

export interface FoundCheck {
  readonly command: string;
  /** Where it was found. Unset for the checker's own default. */
  readonly source?: string | undefined;
  /** The project's own check, where `command` is a call that we made up and that may not fit the project. */
  readonly fallback?: OwnCheck | undefined;
  /** The project's other checks, as lines of configuration. */
  readonly others: readonly string[];
}

/** The command for a project that sets no `test-command`. */
export async function defaultCheck(settings: CheckerSettings): Promise<FoundCheck> {
  const kinds = likelyKinds(settings);
  const likeliest = kinds.find((kind) => !kind.isSilencedIn?.(settings.root)) ?? kinds[0] ?? CHECKERS[0];
  const virtualenvs = childrenOf(settings.root).filter((folder) => existsSync(join(folder, "pyvenv.cfg")));
  const folders = [...USUAL_FOLDERS, ...virtualenvs.map((folder) => join(basename(folder), BIN))];
  const find = (program: string) => locate(program, folders, settings);
  const allowed = checkerNamed(settings.checker) ? kinds : CHECKERS;
  const { tasks, ofHooks, written, managed } = await ownCandidates(allowed, find, settings);
  const choiceOf = (...tiers: Candidate[][]) => ({ tiers, likeliest: likeliest.name, locate: find });
  const writtenBesides = (command: string) => written.filter(({ call }) => !command.endsWith(call));

  const usual = kinds.find(({ name }) => locate(name, USUAL_FOLDERS, settings));
  const installed = usual ?? kinds.find(({ name }) => find(name));
  if (installed) {
    const program = find(installed.name);
    const command = await callOf(installed, program, settings);
    // A checker in a folder of the project is in its environment already.
    const choice = choiceOf(tasks, ofHooks, writtenBesides(command), program === installed.name ? managed : []);
    const [own, another] = bestChecks(choice);
    const others = linesToPaste([...tasks, ...writtenBesides(command)], choice);
    const source = usual ? undefined : "a virtualenv of the project";
    return { command, source, fallback: another ? undefined : own, others };
  }

  const choice = choiceOf(tasks, ofHooks, managed, written);
  const [own, another] = bestChecks(choice);
  if (own && !another) {
    return { ...own, others: linesToPaste([...tasks, ...writtenBesides(own.command)], choice, own.command) };
  }
  const lines = linesToPaste(choice.tiers.flat(), choice);
  if (lines.length === 0) return { command: await callOf(likeliest, likeliest.name, settings), others: [] };
  const why = own ? "it is unclear which check is meant" : "no check of this project can run as it is";
  throw new UserError(
    `No test-command is set, and ${why}. Put one of these lines ${WHERE_TO_PASTE}:\n${listed(lines)}`,
  );
}

async function ownCandidates(allowed: readonly CheckerKind[], find: Choice["locate"], settings: CheckerSettings) {
  const { root } = settings;
  const scripts = scriptsOf(root);
  const isAllowed = ({ checkers }: Candidate) => allowed.some(({ name }) => checkers.includes(name));
  const launched = (task: Candidate): Candidate => {
    const [tool, ...words] = (!find(task.tool) && launcherOf(task.tool, scripts)) || [];
    return tool && find(tool) ? { ...task, tool, args: [...words, task.args].join(" ") } : task;
  };
  const [tasks = [], ofHooks = []] = checkingTasks(root).map((tier) => tier.filter(isAllowed).map(launched));
  const written = writtenCalls(scripts).filter(isAllowed);
  const managed = await Promise.all(
    allowed.map(async (kind) => {
      const [call, another] = new Set(written.flatMap((each) => (each.checkers.includes(kind.name) ? each.call : [])));
      return managedCalls(root, kind.name, call && !another ? call : await callOf(kind, kind.name, settings));
    }),
  );
  return { tasks, ofHooks, written, managed: managed.flat() };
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
