import type { Checker } from "../checkers/checker.ts";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import type { Project } from "../project/project.ts";
import type { Environment } from "../system/processes.ts";

/** What it takes to run the project's checker. */
export interface CheckerSetup {
  readonly project: Project;
  readonly settings: Settings;
  readonly checker: Checker;
  /** The user's command, where `checker` holds the calls that it was seen to make. */
  readonly wrapper?: string;
  /** Where `checker` has passed on the unmutated project already: how long that took. */
  readonly passedInMs?: number;
  /** Where the command's cache is a copy of our libraries, on which it has yet to run: absolute. */
  readonly lentCache?: string | undefined;
  /** Without secrets. */
  readonly env: Environment;
  readonly log: Log;
  /** Aborts when the run is stopped, and when the judge closes. */
  readonly signal: AbortSignal;
}
