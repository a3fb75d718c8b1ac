import type { Environment } from "../system/processes.ts";
import type { Invocation } from "./call.ts";
import type { AcceptedErrors, Checker, CheckerCache, CheckerSettings } from "./checker.ts";
import type { Configuration } from "./configuration.ts";
import type { Dialect } from "./dialect.ts";

/** All that is particular to one type checker. Its folder's `index.ts` gives one. */
export interface CheckerKind {
  /** That of its program, its Python module and its package on PyPI. */
  readonly name: string;
  readonly dialect: Dialect;
  /** The files that may configure it, besides `pyproject.toml`. */
  readonly configurationFiles: readonly string[];
  /** Its configuration in this very folder. */
  configurationIn(folder: string): Configuration | undefined;
  /** The checkers whose configuration it reads too, where this folder is clearly set up for it and not for them. */
  displaces?(folder: string): readonly string[];
  /** For a project that sets no `test-command`. `paths` are the module paths, and may be none. */
  defaultArguments(
    project: CheckerSettings & { readonly paths: readonly string[]; readonly configuration: Configuration | undefined },
  ): readonly string[] | Promise<readonly string[]>;
  profile(call: PlacedCall): Profile;
  readonly ignores?: Ignores;
  /** Variables in which it takes folders to import from, besides Python's own. */
  readonly importPathVariables?: readonly string[];
  /** Whether the project has turned all its errors off, and so relies on another checker. */
  isSilencedIn?(root: string): boolean;
  /** For one that keeps a cache: has it keep that in `folder`. */
  cacheEnv?(folder: string): Environment;
  /** The environment for a call of it alone, in which it gives the same answers for less work. */
  tunedEnv?(env: Environment): Environment;
  /** Files and folders that it reads at run time, from the repository's root. The bundle ships them. */
  readonly assets?: readonly string[];
}

/** Its comments that silence the errors of a line. A tag is the `type` of `# type: ignore`. */
export interface Ignores {
  /** All that it may heed. */
  readonly tags: readonly string[];
  /** The codes in `# type: ignore[code]` are its own. */
  readonly ownsTypeCodes?: true;
  /** One on a line of its own applies to the next line. */
  readonly mayStandAbove?: true;
  /** The tags that it heeds when it is set up like this, and of which it does not report a needless comment. */
  unreported(args: readonly string[], configurations: readonly Configuration[]): readonly string[];
}

/** A wrapper that hides its call is taken to run the checker with no arguments. */
export interface PlacedCall extends Pick<Invocation, "args" | "assignments">, Pick<CheckerSettings, "root" | "env"> {
  /** Where the checker runs: absolute. */
  readonly folder: string;
}

/** What a checker's arguments and configuration mean for us. */
export interface Profile {
  readonly configurations: readonly Configuration[];
  readonly warningsFail: boolean;
  readonly cache?: CheckerCache;
  readonly acceptedErrors?: AcceptedErrors | undefined;
  /** For a plain call of it. */
  resident(call: Invocation): Checker["resident"];
}
