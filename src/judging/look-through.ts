import { accessSync, constants } from "node:fs";
import { delimiter, join, posix, relative } from "node:path";
import type { CheckerError } from "../checkers/checker.ts";
import { GENERIC } from "../checkers/index.ts";
import { newErrors } from "../checkers/new-errors.ts";
import { checkerOf } from "../checkers/recognise.ts";
import { commandMaking, isCheckerProcess, isWrapper, whyUnpredictable } from "../checkers/wrappers.ts";
import type { Project } from "../project/project.ts";
import { symlinkReason } from "../project/source-files.ts";
import { firstRunEnvironment } from "../sandbox/environment.ts";
import { projectTree } from "../sandbox/in-place.ts";
import { foldersInstalledFrom, librariesOf, pythonWrittenSince } from "../sandbox/installed-copies.ts";
import type { Texts } from "../sandbox/tree.ts";
import { canWatchProcesses, watchingProcesses } from "../system/process-tree.ts";
import { type CommandRun, errorsOf, failedSilently, runCheck, runCommand } from "./command.ts";
import { repositoryForWorkers } from "./command-engine.ts";
import { withTypeError } from "./planted-errors.ts";
import type { CheckerSetup } from "./setup.ts";

/** Enough for the checker to read one, and few enough to leave most of its cache valid. */
const FILES_PLANTED = 8;
const LONGEST_SHOWN = 200;

/**
 * Where the command is a wrapper such as tox or make, watches it run and gives the set-up of the calls that it makes.
 * Those earn its place as a resident checker does: by an equal baseline, and a planted error that both see.
 */
export async function lookThrough(given: CheckerSetup, ownFiles: readonly string[]): Promise<CheckerSetup> {
  const { settings, checker, log } = given;
  if (settings.engine === "command" || settings.checker === GENERIC || !isWrapper(checker.command)) return given;
  const obstacle = canWatchProcesses()
    ? whyUnpredictable(checker.command, settings.root)
    : "only on Linux can it be watched";
  if (obstacle) return asItIs(given, obstacle);

  // The tree must be clean now: what the wrapper leaves in it is not the user's doing.
  await repositoryForWorkers(given, ownFiles);
  const outer = { ...given, settings: { ...settings, allowDirty: true } };
  const inner = await innerSetup(outer);
  if (typeof inner === "string") return asItIs(outer, inner);
  const { command } = inner.checker;
  const shown = command.length > LONGEST_SHOWN ? `${command.slice(0, LONGEST_SHOWN)} ...` : command;
  log.info(`"${checker.command}" runs this, which answers alike and is used in its place: ${shown}`);
  return inner;
}

function asItIs(setup: CheckerSetup, why: string): CheckerSetup {
  if (!("whyNot" in setup.checker.resident)) return setup;
  const resident = { whyNot: `the checker cannot be called without it: ${why}` };
  return { ...setup, checker: { ...setup.checker, resident } };
}

/** Gives why not, where the calls cannot stand in for the wrapper. */
async function innerSetup(outer: CheckerSetup): Promise<CheckerSetup | string> {
  const { project, settings, signal } = outer;
  const { root } = settings;
  const outerTree = projectTree(project, firstRunEnvironment(outer.env, settings));
  const watch = (texts?: Texts) =>
    watchingProcesses(isCheckerProcess, (onStart) => runCommand(outer, outerTree, { texts, onStart }));

  const firstStart = Date.now();
  const { value: outerBaseline, seen } = await watch();
  const calls = commandMaking(seen, root);
  if ("whyNot" in calls) return calls.whyNot;
  const rewritten = pythonWrittenSince(root, firstStart);
  const files = filesToPlantIn(project).filter((file) => !rewritten.includes(join(root, file)));
  // Callers must see the mutant, and not the copy of the project that the wrapper has installed.
  const libraries = await librariesOf(calls.command, { cwd: root, env: calls.env, signal });
  const importPath = [...foldersInstalledFrom(project, files, libraries), calls.env.PYTHONPATH].filter(Boolean);
  const env = { ...calls.env, PYTHONPATH: importPath.join(delimiter) || undefined };
  const checker = checkerOf(calls.command, { ...settings, env });
  if (checker.isHidden && checker.name !== GENERIC) return `it was not seen to start ${checker.name}`;
  const inner = { ...outer, checker, env, wrapper: outer.checker.command };
  const innerTree = projectTree(project, env);
  const baseline = await runCheck(inner, innerTree);
  if (!agree(outerBaseline, baseline)) return "its call of the checker gives another baseline when run alone";

  const start = Date.now();
  const texts = withTypeError(project, files);
  // First, while whatever the wrapper derives from the source is still as it was.
  const planted = await runCheck(inner, innerTree, { texts });
  if (newErrors(errorsOf(planted), errorsOf(baseline)).length === 0) {
    return "its call of the checker misses a planted error when run alone";
  }
  const again = await watch(texts);
  const reachedChecker = !failedSilently(again.value) || again.seen.length > 0;
  if (!reachedChecker || !agree(again.value, planted)) return "it does not report a planted error as its checker does";
  if (again.seen.length > seen.length) return "it made more calls of a checker the second time";
  const generated = pythonWrittenSince(root, start).find((path) => !files.includes(relative(root, path)));
  return generated ? `it writes ${relative(root, generated)}, which may depend on the mutant` : inner;
}

/** A wrapper may stop at its first call that fails, or print nothing, so it need not show every error. */
function agree(outer: CommandRun, inner: CommandRun): boolean {
  // Only the inner call shows in which folder its paths start.
  const named = (error: CheckerError) => ({ ...error, file: posix.basename(error.file) });
  const onlyOuter = newErrors(errorsOf(outer).map(named), errorsOf(inner).map(named));
  return ["passed", "failed"].includes(inner.reading.is) && outer.reading.is === inner.reading.is && !onlyOuter.length;
}

/** Those that planning has come to, then others from all over the project. */
function filesToPlantIn(project: Project): string[] {
  const { root, files } = project;
  const targets = files.targets();
  const spread = targets.filter((_, index) => index % Math.ceil(targets.length / FILES_PLANTED) === 0);
  const canHold = (file: string) =>
    project.textOf(file)?.trim() && !symlinkReason(root, file) && isWritable(join(root, file));
  const latest = project.filesRead().filter(files.isTarget).slice(-2);
  return [...new Set([...latest, ...spread])].filter(canHold);
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
