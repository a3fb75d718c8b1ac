import type { CheckerName } from "../config/settings.ts";
import type { Diagnostic } from "../results/model.ts";
import type { Environment, ShellOutput } from "../system/processes.ts";

export interface CheckerError extends Diagnostic {
  /** An undefined name, a missing import, bad syntax or an invalid type: broken code, not a type error. */
  readonly broken: boolean;
}

/** What one run of the command said. */
export type Reading =
  | { readonly is: "passed" }
  /** `errors` is empty where the output's format is unknown and only the exit code speaks. */
  | { readonly is: "failed"; readonly errors: readonly CheckerError[] }
  | { readonly is: "crashed"; readonly why: string }
  /** The shell or a runner could not find the program. `advice` says how to install it. */
  | { readonly is: "missing"; readonly advice: string };

export type CheckerCache =
  | { readonly is: "none" }
  /** Inside the project: `path` is from the project root, under the configured name. */
  | { readonly is: "local"; readonly path: string }
  /** Every worker would use this one folder. `privateEnv` gives a process its own, unless a flag pins it. */
  | { readonly is: "shared"; readonly path: string; readonly advice: string; privateEnv?(folder: string): Environment };

/** The user's `test-command`, and what we know of the program behind it. */
export interface Checker {
  readonly name: CheckerName;
  readonly command: string;
  /** Unset where there is no way to ask. */
  readonly versionCommand: string | undefined;
  /** From the project root. */
  readonly configFiles: readonly string[];
  readonly cache: CheckerCache;
  /** A cache from another commit is as good as none: the checker notices all that makes it stale. */
  readonly cacheMayTravel: boolean;
  /** `root` is the project root in the tree where the command ran; errors' paths are made relative to it. */
  read(output: ShellOutput, root: string): Reading;
  /** How to keep it alive between mutants, or why that cannot be done for this command. */
  readonly resident: ResidentStarter | { readonly whyNot: string };
}

export interface ResidentStarter {
  start(launch: ResidentLaunch): Promise<Resident>;
  /** For one that serves any number of workers, and leaves nothing on disk when it is killed. */
  readonly startEarly?: (launch: Omit<ResidentLaunch, "workers">) => Promise<Resident>;
}

export interface ResidentLaunch {
  /** The user's own project. A resident checker takes mutants in memory, and writes nothing here. */
  readonly root: string;
  readonly env: Environment;
  /** How many `check` calls may be under way at once. */
  readonly workers: number;
  /** Ends its processes, at any moment. */
  readonly signal: AbortSignal;
}

export type ResidentAnswer =
  | { readonly is: "passed" }
  /** Errors beyond the baseline. */
  | { readonly is: "failed"; readonly errors: readonly CheckerError[] }
  /** A crash, a hang or an answer that it cannot vouch for: the command must decide. */
  | { readonly is: "inconclusive"; readonly why: string };

export interface Question {
  /** From 0. A worker asks one question at a time. */
  readonly worker: number;
  /** The edited files' whole texts, by path from the project root. */
  readonly texts: ReadonlyMap<string, string>;
  readonly timeoutMs: number;
  /** `first` may stop at the first error that is not `broken`. `edited-files` wants all errors of those, and no others. */
  readonly errors: "first" | "all" | "edited-files";
}

/** A checker kept alive. `start` rejects, with a reason fit for the log, where it cannot be had. */
export interface Resident {
  /** The errors of the unmutated project. */
  readonly baseline: readonly CheckerError[];
  /** A changed text also reaches the names that symlinks give its file. */
  readonly followsSymlinks?: boolean;
  /** Checks the project as if it held `texts`. No call affects another, and none rejects. */
  check(question: Question): Promise<ResidentAnswer>;
  close(): Promise<void>;
}
