import { existsSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "../errors.ts";
import type { Log } from "../log.ts";
import { OPERATOR_KEYS, OPERATOR_NAMES } from "../operators/index.ts";
import type { Environment } from "../system/processes.ts";
import { type ConfigFile, readConfig } from "./file.ts";
import type { Config } from "./schema.ts";
import type { GlobsByOperator, Settings } from "./settings.ts";

export interface SettingsSources {
  readonly root: string;
  readonly env: Environment;
  /** From the root. */
  readonly configFile?: string | undefined;
  /** Inputs or flags, which beat the file; an undefined one is not set. Paths may be relative to the root. */
  readonly overrides?: Partial<Settings>;
  /** What holds where neither an override nor the file speaks. */
  readonly defaults?: Partial<Pick<Settings, "incremental" | "jobs">>;
}

export function loadSettings(sources: SettingsSources, log: Log): Settings {
  if (!statSync(sources.root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`The project folder ${sources.root} does not exist. Check -C or working-directory.`);
  }
  const root = realpathSync.native(sources.root);
  const given = Object.entries(sources.overrides ?? {}).filter(([, value]) => value !== undefined);
  const settings: Settings = {
    ...fromConfig(readConfig(root, sources.configFile, log), { ...sources, root }),
    ...Object.fromEntries(given),
  };
  return {
    ...settings,
    modulePaths: settings.modulePaths?.map((path) => modulePathIn(root, path)),
    baseline: settings.baseline && resolve(root, settings.baseline),
  };
}

function fromConfig({ config, ...configuration }: ConfigFile, { root, env, defaults }: SettingsSources): Settings {
  const modulePath = config["module-path"] ?? (existsSync(join(root, "src")) ? "src" : undefined);
  return {
    root,
    env,
    configuration,
    modulePaths: typeof modulePath === "string" ? [modulePath] : modulePath,
    excludedModules: config["excluded-modules"] ?? [],
    skipComments: config["skip-comments"] ?? ["type: ignore", "pragma: no mutate"],
    operators: OPERATOR_NAMES.filter((name) => config.operators?.[OPERATOR_KEYS[name]] !== false),
    plugins: [...new Set(config.plugins)],
    ignoreTypes: globsByOperator(config["ignore-types"]),
    ignoreClasses: globsByOperator(config["ignore-classes"]),
    entrypoints: {
      decorators: config.entrypoints?.decorators ?? [],
      baseClasses: config.entrypoints?.["base-classes"] ?? [],
      parameterTypes: config.entrypoints?.["parameter-types"] ?? [],
    },
    testCommand: config["test-command"],
    checker: config.checker ?? "auto",
    checkerVersionCommand: config["checker-version-command"],
    engine: config.engine ?? "auto",
    jobs: defaults?.jobs ?? 1,
    shard: undefined,
    timeout: config.timeout,
    maxDuration: config["max-duration"],
    allowDirty: config["allow-dirty"] ?? false,
    allowBaselineErrors: config["allow-baseline-errors"] ?? false,
    carry: config.carry ?? [],
    incremental: config.incremental ?? defaults?.incremental ?? false,
    refresh: false,
    cacheKeyFiles: config["cache-key-files"] ?? [
      "uv.lock",
      "poetry.lock",
      "pdm.lock",
      "pixi.lock",
      "Pipfile.lock",
      "pylock*.toml",
      "requirements*.txt",
    ],
    application: config.application ?? false,
    rules: config.rules ?? {},
    commentOn: "findings",
    maxComments: 10,
    failOnFindings: false,
    failUnder: undefined,
    baseline: undefined,
    updateBaseline: false,
  };
}

function globsByOperator(table: Config["ignore-types"] = {}): GlobsByOperator {
  const entries = OPERATOR_NAMES.map((name) => [name, [...(table.all ?? []), ...(table[OPERATOR_KEYS[name]] ?? [])]]);
  return Object.fromEntries(entries);
}

function modulePathIn(root: string, written: string): string {
  const path = relative(root, resolve(root, written.replaceAll("\\", "/")));
  const parts = path.split(sep);
  if (parts[0] === ".." || isAbsolute(path)) {
    throw new UserError(`module-path "${written}" lies outside the project ${root}. Run from a folder that holds it.`);
  }
  return parts.join("/") || ".";
}
