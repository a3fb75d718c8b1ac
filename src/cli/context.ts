import { resolve } from "node:path";
import { projectRootOf } from "../config/file.ts";
import { loadSettings } from "../config/load.ts";
import { UserError } from "../errors.ts";
import type { Run } from "../pipeline/run.ts";
import { resultsPathOf } from "../results/store.ts";
import type { Environment } from "../system/processes.ts";
import type { Flags } from "./options.ts";
import type { TerminalLog } from "./terminal-log.ts";

export const EXIT = { done: 0, gateFailed: 1, pending: 1, couldNotRun: 2 } as const;

/** Gives the exit code. */
export type CliCommand = (context: Context) => Promise<number>;

/** What the user typed. */
export interface Typed {
  readonly name: string;
  readonly flags: Flags;
  /** The arguments that are no option. */
  readonly operands: readonly string[];
  /** Another command's line, with the options of this one that still matter there, and then these shell words. */
  retype(name: string, more?: readonly string[]): string;
}

/** All that a command is given. */
export interface Context extends Run, Typed {
  readonly log: TerminalLog;
  /** Absolute: where `operands` are taken from. */
  readonly folder: string;
  /** Every `--results`; `resultsPath` is the first. */
  readonly resultsPaths: readonly string[];
}

export function contextOf(typed: Typed, env: Environment, log: TerminalLog): Context {
  const { flags } = typed;
  if (flags.updateBaseline && flags.baseline === undefined) {
    throw new UserError("--update-baseline needs --baseline FILE, the file to write.");
  }
  const { projectDir, config, results = [], ...others } = flags;
  const { base, scope, explain, format, survivors, diff, rule, output, open, ...overrides } = others;
  const folder = resolve(projectDir ?? ".");
  const root = (projectDir ?? config) === undefined ? projectRootOf(folder) : folder;
  if (root !== folder) log.info(`The project root is ${root}, where its configuration is.`);
  const fromFolder = (path: string | undefined) => (path && root !== folder ? resolve(folder, path) : path);
  const baseline = fromFolder(flags.baseline);
  const settings = loadSettings({ root, env, configFile: config, overrides: { ...overrides, baseline } }, log);
  const resultsPath = resultsPathOf(settings, fromFolder(results[0]));
  const resultsPaths = [resultsPath, ...results.slice(1).map((path) => resultsPathOf(settings, fromFolder(path)))];
  return { ...typed, settings, log, folder, resultsPath, resultsPaths };
}
