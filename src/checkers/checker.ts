import type { Environment, ShellOutput } from "../system/processes.ts";

/** The part of the settings that says which checker runs, and where. */
export interface CheckerSettings {
  /** The project root: absolute. */
  readonly root: string;
  readonly env: Environment;
  readonly modulePaths: readonly string[] | undefined;
  readonly testCommand: string | undefined;
  /** One of `CHECKER_NAMES`, or `auto`. */
  readonly checker: string;
  readonly checkerVersionCommand: string | undefined;
}

/** What a checker said of one place. */
export interface Complaint {
  /** From the project root and with `/` where it lies inside the project; else absolute. */
  readonly file: string;
  /** From 1, or 0 for the whole file. */
  readonly line: number;
  /** Empty where the checker gave none. */
  readonly code: string;
  readonly message: string;
}

export interface CheckerError extends Complaint {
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
  /** Every worker would use this one folder. `pinned`: the command itself names it, so no environment can move it. */
  | { readonly is: "shared"; readonly path: string; readonly advice: string; readonly pinned: boolean };

/** A shell command to run in the project root. */
export interface Call {
  readonly command: string;
  /** Set where it calls a checker and nothing else, and that one is quicker in another environment. */
  readonly tunedEnv?: ((env: Environment) => Environment) | undefined;
  /** `root` is the project root in the tree where the command ran; errors' paths are made relative to it. */
  read(output: ShellOutput, root: string): Reading;
}

/**
 * A checker's own file of errors that it keeps quiet about. It knows them by their columns, which edits move, and may
 * rewrite the file. So that is emptied while the checker runs, and its errors count among the baseline's.
 */
export interface AcceptedErrors {
  /** From the project root. */
  readonly file: string;
  readonly count: number;
  readonly emptyText: string;
}

/** The user's `test-command`, and what we know of the program behind it. */
export interface Checker extends Call {
  /** One of `CHECKER_NAMES`. */
  readonly name: string;
  /** The command's calls of a checker, each on its own. None where they are hidden, or cannot be run apart. */
  readonly calls: readonly Call[];
  /** The command does more than make `calls`. */
  readonly hasOtherSteps: boolean;
  /** A step of the command follows a `;` or a line's end. */
  readonly hasSeveralLines: boolean;
  readonly acceptedErrors: readonly AcceptedErrors[];
  /** Where no `test-command` is set: the project's own check, for when this one fails on the unmutated project. */
  readonly fallback?: { readonly command: string; readonly source: string } | undefined;
  /** The command does not show a call of it: a script, say, makes that. */
  readonly isHidden: boolean;
  /** Unset where there is no way to ask. */
  readonly versionCommand: string | undefined;
  /** From the project root. */
  readonly configFiles: readonly string[];
  /** Where it is hidden: the files in which a checker or its wrapper is usually configured. They need not exist. */
  readonly likelyConfigFiles: readonly string[];
  /** The variables that list folders to import from. */
  readonly importPathVariables: readonly string[];
  readonly cache: CheckerCache;
  /** Laid over the environment, it has a run keep its cache in `folder`. An empty one gives a cold run. */
  envWithCacheIn(folder: string): Environment;
  /** The same for a worker, but only where it could otherwise use a cache that the others use too. */
  envWithPrivateCache(folder: string): Environment;
  isMissingImport(error: Complaint): boolean;
  /** How to keep it alive between mutants, or why that cannot be done for this command. */
  readonly resident: ResidentStarter | { readonly whyNot: string };
}

export interface ResidentStarter {
  start(launch: ResidentLaunch): Promise<Resident>;
}

export interface ResidentLaunch {
  /** The user's own project. A resident checker takes mutants in memory, and writes nothing here. */
  readonly root: string;
  readonly env: Environment;
  /** How many `check` calls may be under way at once. */
  readonly workers: number;
  /** A folder of its own, in which it may keep what it learns of the libraries for later runs. It need not exist. */
  readonly libraryCache?: string | undefined;
  /** The files with mutants. It may skim those that import none of these, and leave edits there to the command. */
  readonly focus?: readonly string[] | undefined;
  /** Ends its processes, at any moment. */
  readonly signal: AbortSignal;
  /** Called when one of its processes has died and is started again. `why` is fit for the log. */
  readonly onRestart?: (why: string) => void;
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
  /**
   * `first` may stop at the first error that is not `broken`. `edited-files` wants all errors of those, and no others.
   * `planted` wants only those of the edited statements, and none about what is unused.
   */
  readonly errors: "first" | "all" | "edited-files" | "planted";
}

/** Several edited texts of one file, each a change of its own. */
export interface Screening extends Pick<Question, "worker" | "timeoutMs"> {
  readonly file: string;
  readonly texts: readonly string[];
  /** Once this holds, no further check is begun. */
  readonly isOver?: (() => boolean) | undefined;
}

/** Questions for a first error that will probably be asked, once the run is no longer waiting. */
export interface LikelyQuestions extends Pick<Question, "timeoutMs"> {
  /** It can be gone through more than once. */
  readonly likely: Iterable<Question["texts"]>;
  isWaiting(): boolean;
}

/** A checker kept alive. `start` rejects, with a reason fit for the log, where it cannot be had. */
export interface Resident {
  /** The errors of the unmutated project. */
  readonly baseline: readonly CheckerError[];
  /** The files whose errors may be missing from those. */
  readonly skimmed?: ReadonlySet<string>;
  /** Every file that it read to get those, libraries and stubs included: absolute. Unset where it does not say. */
  readonly filesRead?: readonly string[];
  /** A changed text also reaches the names that symlinks give its file. */
  readonly followsSymlinks?: boolean;
  /** The checker's version, where it is newer than any that this resident was tested with. */
  readonly untestedVersion?: string;
  /** Checks the project as if it held `texts`. No call affects another, and none rejects. */
  check(question: Question): Promise<ResidentAnswer>;
  /** For each text, some errors that it causes, found in checks that many share. To find none proves nothing. */
  screen?(screening: Screening): Promise<CheckerError[][]>;
  /** Works on them in order, so that `check` has less to do. */
  expect?(questions: LikelyQuestions): Promise<void>;
  close(): Promise<void>;
}
