import { loadSettings } from "../config/load.ts";
import { UserError } from "../errors.ts";
import type { Run } from "../pipeline/run.ts";
import { resultsPathOf } from "../results/store.ts";
import type { Environment } from "../system/processes.ts";
import type { Flags } from "./options.ts";
import type { TerminalLog } from "./terminal-log.ts";

/** All that a command is given. */
export interface Context extends Run {
  readonly flags: Flags;
  readonly log: TerminalLog;
  /** Every `--results`; `resultsPath` is the first. */
  readonly resultsPaths: readonly string[];
}

export function contextOf(root: string, flags: Flags, env: Environment, log: TerminalLog): Context {
  if (flags.updateBaseline && flags.baseline === undefined) {
    throw new UserError("--update-baseline needs --baseline FILE, the file to write.");
  }
  const { projectDir, config, results = [], base, scope, explain, output, open, ...overrides } = flags;
  const settings = loadSettings({ root, env, configFile: config, overrides }, log);
  const resultsPath = resultsPathOf(settings, results[0]);
  const resultsPaths = [resultsPath, ...results.slice(1).map((path) => resultsPathOf(settings, path))];
  return { settings, log, flags, resultsPath, resultsPaths };
}
