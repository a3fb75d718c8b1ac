import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Configuration } from "../configuration.ts";
import { pyrightRoot, setting } from "./configuration.ts";
import type { ServerSetup } from "./server.ts";
import type { Arguments } from "./server-call.ts";
import type { ServerLog } from "./server-log.ts";
import { DEFAULT_EXCLUDES, sourceFiles } from "./source-files.ts";

/** A call of pyright, with the configuration that it finds. */
export interface ConfiguredCall {
  /** Where the command runs: absolute. */
  readonly folder: string;
  readonly args: Arguments;
  readonly configurations: readonly Configuration[];
}

export interface Workspace extends Pick<ServerSetup, "workspace" | "settings"> {
  /** A temporary folder, until `remove`. */
  readonly scratch: string;
  remove(): void;
}

const STANDARD_FILES = ["pyrightconfig.json", "pyproject.toml"];

/** Why a language server might read this project differently from the command. */
export function obstacle(call: ConfiguredCall): string | undefined {
  const { configurations } = call;
  const environments = setting(configurations, "executionEnvironments");
  if (JSON.stringify(environments ?? []).includes("failOnWarnings")) return "failOnWarnings differs between folders";
  if (environments && needsOwnConfiguration(call)) {
    return "the language server cannot lay these options over executionEnvironments";
  }
  if (configurations[0] && dirname(configurations[0].path) !== rootOf(call)) {
    return `a nearer pyproject.toml stands before ${basename(configurations[0].path)}`;
  }
  return undefined;
}

/** What makes a language server read the project as the command does. */
export function openWorkspace(call: ConfiguredCall): Workspace {
  const { pythonpath, venvpath, typeshedpath } = call.args.values;
  const absolute = (path: string | undefined) => path && resolve(call.folder, path);
  const settings = {
    pythonPath: absolute(pythonpath),
    venvPath: absolute(venvpath),
    analysis: {
      autoSearchPaths: true,
      diagnosticMode: "openFilesOnly",
      typeshedPaths: [absolute(typeshedpath)],
      // At this level it names each file that it reads.
      logLevel: "Trace",
    },
  };
  const scratch = mkdtempSync(join(tmpdir(), "typemut-pyright-"));
  const remove = () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  if (!needsOwnConfiguration(call)) return { workspace: rootOf(call), settings, scratch, remove };
  writeFileSync(join(scratch, "pyrightconfig.json"), JSON.stringify(ownConfiguration(call)));
  return { workspace: scratch, settings, scratch, remove };
}

/** The files that the command checks, as absolute paths. `serverLog` shows how this version of pyright chooses. */
export function checkedFiles(call: ConfiguredCall, serverLog: ServerLog): string[] {
  const root = rootOf(call);
  const named = call.args.positionals.map((path) => resolve(call.folder, path));
  const included = named.length > 0 ? named : pathsUnder("include", call);
  // Older versions drop the default exclusions as soon as the configuration has any.
  const withDefaults = serverLog.usesDefaultExcludes;
  const defaults = withDefaults ? DEFAULT_EXCLUDES.map((spec) => resolve(root, spec)) : [];
  const files = sourceFiles({
    include: included.length > 0 ? included : [root],
    exclude: [...pathsUnder("exclude", call), ...defaults],
    skipEnvironments: withDefaults,
  });
  const counted = serverLog.sourceFileCount;
  if (counted && named.length === 0 && !needsOwnConfiguration(call) && counted !== files.length) {
    throw new Error(`its language server found ${counted} source files where ${files.length} were expected`);
  }
  return files;
}

function rootOf({ folder, args, configurations }: ConfiguredCall): string {
  return pyrightRoot(folder, args.values.project, configurations);
}

function pathsUnder(key: string, { configurations }: ConfiguredCall): string[] {
  const source = configurations.find(({ values }) => key in values);
  const specs = source?.values[key];
  return source && Array.isArray(specs) ? specs.map((spec) => resolve(dirname(source.path), String(spec))) : [];
}

/** An editor has no setting for these options, and cannot name a configuration file. */
function needsOwnConfiguration({ args: { values }, configurations: [main] }: ConfiguredCall): boolean {
  const isStandard = !main || STANDARD_FILES.includes(basename(main.path));
  return Boolean(values.pythonversion || values.pythonplatform || values.skipunannotated) || !isStandard;
}

/** The user's configuration with the options laid over it, and with the defaults that depend on where it lies. */
function ownConfiguration(call: ConfiguredCall) {
  const { args, configurations } = call;
  const root = rootOf(call);
  const isSet = (key: string) => setting(configurations, key) !== undefined;
  const hasSourceFolder = existsSync(join(root, "src")) && !existsSync(join(root, "src", "__init__.py"));
  return {
    extends: configurations[0]?.path,
    executionEnvironments: [{ root }],
    ...(!isSet("extraPaths") && hasSourceFolder && { extraPaths: [join(root, "src")] }),
    ...(!isSet("stubPath") && existsSync(join(root, "typings")) && { stubPath: join(root, "typings") }),
    pythonVersion: args.values.pythonversion,
    pythonPlatform: args.values.pythonplatform,
    analyzeUnannotatedFunctions: args.values.skipunannotated ? false : undefined,
  };
}
