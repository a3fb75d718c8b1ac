import type { Checker } from "../checkers/checker.ts";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import type { Environment } from "../system/processes.ts";
import type { HeadStart } from "./head-start.ts";
import type { Texts } from "./sources.ts";

/** The checker's cache came from an earlier run: it is in use, or has spoilt a first attempt and been dropped. */
export type RestoredCache = "in-use" | "dropped";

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
  readonly headStart?: HeadStart | undefined;
  readonly restoredCache?: RestoredCache | undefined;
}
