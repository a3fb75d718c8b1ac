import type { OperatorName } from "../operators/index.ts";
import type { Environment } from "../system/processes.ts";
import type { RuleSwitches } from "./rules.ts";

export const PLUGIN_NAMES = ["sqlalchemy", "fastapi", "pydantic", "faststream", "taskiq", "dmr"] as const;
export const SCOPES = ["changed-files", "changed-lines", "affected", "all"] as const;
export const COMMENT_ON = ["findings", "survivors", "none"] as const;
export const ENGINES = ["auto", "command"] as const;

export type PluginName = (typeof PLUGIN_NAMES)[number];
export type Scope = (typeof SCOPES)[number];
export type Engine = (typeof ENGINES)[number];

/** Globs for each operator, those under `all` included. */
export type GlobsByOperator = Readonly<Record<OperatorName, readonly string[]>>;

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** The configuration file, with inputs or flags laid over it. */
export interface Settings {
  /** The project root: absolute, with symlinks resolved. */
  readonly root: string;
  /** The environment this program was started in, secrets included. */
  readonly env: Environment;
  /** The file and table that hold our keys, or that would. */
  readonly configuration: { readonly file: string; readonly table: string };

  /** Relative to the root, with `/`. Unset: the root without tests, hidden and ignored folders. */
  readonly modulePaths: readonly string[] | undefined;
  readonly excludedModules: readonly string[];
  readonly skipComments: readonly string[];
  readonly operators: readonly OperatorName[];
  readonly plugins: readonly PluginName[];
  readonly ignoreTypes: GlobsByOperator;
  readonly ignoreClasses: GlobsByOperator;
  readonly entrypoints: {
    readonly decorators: readonly string[];
    readonly baseClasses: readonly string[];
    readonly parameterTypes: readonly string[];
  };

  /** Unset: the check that the project is found to have. */
  readonly testCommand: string | undefined;
  /** One of `CHECKER_NAMES`, or `auto`. */
  readonly checker: string;
  readonly checkerVersionCommand: string | undefined;
  readonly engine: Engine;
  readonly jobs: number | "auto";
  readonly shard: Shard | undefined;
  /** Seconds for one mutant. */
  readonly timeout: number | undefined;
  /** Seconds after which the checker is asked nothing more. */
  readonly maxDuration: number | undefined;
  readonly allowDirty: boolean;
  readonly allowBaselineErrors: boolean;
  /** Ignored files, folders or globs that workers need. */
  readonly carry: readonly string[];
  readonly incremental: boolean;
  readonly refresh: boolean;
  readonly cacheKeyFiles: readonly string[];

  /** Nobody outside the project calls its public functions, so narrowing their parameters is worth a comment. */
  readonly application: boolean;
  readonly rules: RuleSwitches;
  readonly commentOn: (typeof COMMENT_ON)[number];
  readonly maxComments: number;
  readonly failOnFindings: boolean;
  readonly failUnder: number | undefined;
  /** The file of accepted survivors: absolute. */
  readonly baseline: string | undefined;
  readonly updateBaseline: boolean;
}
