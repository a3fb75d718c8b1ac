// Asks a resident checker and its cold command about the same edits. The packages of a project share no code, so one
// run of the command judges one edit of each.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Checker, CheckerError, Question, ResidentAnswer } from "../../src/checkers/checker.ts";
import { errorsBeyond, type KnownError, movedErrors, standsInPlaceOf } from "../../src/checkers/known-errors.ts";
import { recogniseChecker } from "../../src/checkers/recognise.ts";
import { loadSettings } from "../../src/config/load.ts";
import type { Settings } from "../../src/config/settings.ts";
import type { Log } from "../../src/log.ts";
import { planMutants } from "../../src/planning/plan.ts";
import { openProject } from "../../src/project/project.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { type Environment, runShell } from "../../src/system/processes.ts";

/** Texts by path from the project root. Each package is a folder of `src/`. */
export type Files = Record<string, string>;

export interface Change {
  readonly label: string;
  /** All in one package. */
  readonly texts: Files;
  /** With `all`, each error's file, line and code must agree. Otherwise the verdict must. */
  readonly errors: Extract<Question["errors"], "first" | "all">;
}

export interface Compared {
  readonly change: Change;
  readonly cold: readonly CheckerError[];
  readonly resident: ResidentAnswer;
}

export interface Setup {
  readonly checker: string;
  /** By default, the one that a project gets which sets none. */
  readonly command?: string;
  readonly env: Environment;
  /** The resident checker takes its libraries from the cache of an earlier start. */
  readonly keepsLibraries?: boolean;
}

const SILENT: Log = { info() {}, warn() {}, progress() {} };
export const REWORDED = "its errors stand where known ones did";
const TIMEOUT_MS = 120_000;

/** The planner's own mutants of the files that `isMutated` accepts. */
export function mutantsOf(files: Files, isMutated: (file: string) => boolean = () => true): Promise<Change[]> {
  return inProject(files, { checker: "auto", env: process.env }, async (settings) => {
    const { results } = await planMutants(await openProject(settings), settings, { scope: "all" });
    return results.mutants
      .filter(({ file }) => isMutated(file))
      .map(({ file, line, original, mutated, edits }) => ({
        label: `${file}:${line} ${original} -> ${mutated}`,
        texts: { [file]: applyEdits(files[file] ?? "", edits) },
        errors: "first",
      }));
  });
}

export function compare(files: Files, changes: readonly Change[], setup: Setup): Promise<Compared[]> {
  return inProject(files, setup, async (settings) => {
    const checker = await recogniseChecker(settings, SILENT);
    const answers = await residentAnswers(checker, { ...settings, ...setup }, changes);
    const baseline = await coldErrors(checker, settings);
    const compared: Compared[] = [];
    for (const round of roundsOf(changes)) {
      const edited: Files = Object.assign({}, files, ...round.map(({ texts }) => texts));
      write(settings.root, edited);
      const known = movedErrors(baseline, (file) => [files[file] ?? "", edited[file] ?? ""]);
      const errors = errorsBeyond(await coldErrors(checker, settings), known);
      for (const change of round) {
        const cold = errors.filter(({ file }) => packageOf(file) === packageEditedBy(change));
        compared.push(withKnownErrors({ change, cold, resident: answers.get(change) as ResidentAnswer }, known));
      }
    }
    return compared;
  });
}

export function verdictOf(errors: readonly CheckerError[]): "killed" | "broken" | "survived" {
  if (errors.length === 0) return "survived";
  return errors.every(({ broken }) => broken) ? "broken" : "killed";
}

/** How the resident checker's answer differs from the command's, if it does. An inconclusive one claims nothing. */
export function differenceIn({ change, cold, resident }: Compared): string | undefined {
  if (resident.is === "inconclusive") return undefined;
  const found = resident.is === "failed" ? resident.errors : [];
  const placesOf = (errors: readonly CheckerError[]) =>
    `[${[...new Set(errors.map(({ file, line, code }) => `${file}:${line} ${code}`))].sort().join(", ")}]`;
  const summarise = change.errors === "all" ? placesOf : verdictOf;
  if (summarise(found) === summarise(cold)) return undefined;
  return `${change.label}: the command finds ${placesOf(cold)}, and the resident ${placesOf(found)}`;
}

/** An error in the place of a known one may be that one in other words. The judge leaves such a kill to the command. */
function withKnownErrors({ change, cold, resident }: Compared, known: readonly KnownError[]): Compared {
  const isElsewhere = (error: CheckerError) => !known.some((one) => standsInPlaceOf(error, one));
  const errors = resident.is === "failed" ? resident.errors : [];
  if (change.errors === "all" && resident.is !== "inconclusive") {
    return { change, cold: cold.filter(isElsewhere), resident: { is: "failed", errors: errors.filter(isElsewhere) } };
  }
  const isSure = verdictOf(errors.filter(isElsewhere)) === verdictOf(errors);
  return { change, cold, resident: isSure ? resident : { is: "inconclusive", why: REWORDED } };
}

async function residentAnswers(
  { resident: starter }: Checker,
  { root, env, keepsLibraries }: Setup & Pick<Settings, "root">,
  changes: readonly Change[],
) {
  if ("whyNot" in starter) throw new Error(`There is no resident checker: ${starter.whyNot}`);
  const libraryCache = keepsLibraries ? join(root, ".libraries") : undefined;
  const focus = [...new Set(changes.flatMap(({ texts }) => Object.keys(texts)))];
  const launch = { root, env, workers: 1, libraryCache, focus, signal: new AbortController().signal };
  if (keepsLibraries) await (await starter.start(launch)).close();
  const resident = await starter.start(launch);
  const answers = new Map<Change, ResidentAnswer>();
  try {
    for (const change of changes) {
      const texts = new Map(Object.entries(change.texts));
      answers.set(change, await resident.check({ worker: 0, texts, errors: change.errors, timeoutMs: TIMEOUT_MS }));
    }
  } finally {
    await resident.close();
  }
  return answers;
}

async function coldErrors(checker: Checker, { root, env }: Settings): Promise<readonly CheckerError[]> {
  const launch = {
    cwd: root,
    env: { ...env, ...checker.envWithCacheIn(devNull) },
    signal: new AbortController().signal,
  };
  const output = await runShell(checker.command, launch);
  const reading = checker.read(output, root);
  if (reading.is === "passed") return [];
  // An error that stops mypy would pass for silence in all the other packages.
  if (reading.is === "failed" && output.exitCode === 1) return reading.errors;
  throw new Error(`"${checker.command}" did not finish:\n${output.stdout.slice(-1000)}${output.stderr.slice(-1000)}`);
}

/** No round has two changes of one package. */
function roundsOf(changes: readonly Change[]): Change[][] {
  const rounds: Change[][] = [];
  const counts = new Map<string, number>();
  for (const change of changes) {
    const index = counts.get(packageEditedBy(change)) ?? 0;
    counts.set(packageEditedBy(change), index + 1);
    rounds[index] = [...(rounds[index] ?? []), change];
  }
  return rounds;
}

const packageOf = (file: string) => file.split("/", 2).join("/");
const packageEditedBy = ({ texts }: Change) => packageOf(Object.keys(texts)[0] ?? "");

async function inProject<T>(files: Files, setup: Setup, work: (settings: Settings) => Promise<T>): Promise<T> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "agreement-")));
  try {
    write(root, { ...files, "typemut.toml": '[typemut]\nmodule-path = "src"\n' });
    const settings = loadSettings({ root, env: setup.env }, SILENT);
    return await work({ ...settings, checker: setup.checker, testCommand: setup.command });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function write(root: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
}
