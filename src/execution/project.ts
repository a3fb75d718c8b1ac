import type { Checker } from "../checkers/checker.ts";
import type { Environment, Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import type { Texts } from "./sources.ts";

/** What every part of the lab needs to know. */
export interface Project {
  readonly settings: Settings;
  readonly checker: Checker;
  /** For the checker: without secrets. */
  readonly env: Environment;
  /** The unmutated text of each file that has mutants. */
  readonly sources: Texts;
  readonly log: Log;
  /** Aborts when the run is stopped, and when the lab closes. */
  readonly signal: AbortSignal;
}
