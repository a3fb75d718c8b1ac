import { resolve } from "node:path";
import type { Settings } from "../config/settings.ts";
import { isTable } from "../config/validate.ts";
import type { Checker } from "./checker.ts";
import { type Configuration, optionValue, searchUpwards, tomlConfigurationIn, tomlTable } from "./configuration.ts";
import type { Invocation, KnownChecker } from "./invocation.ts";
import { mypyCache, mypyCacheMayTravel } from "./mypy/cache.ts";
import { mypyConfiguration } from "./mypy/configuration.ts";
import { mypyResident } from "./mypy/resident.ts";
import { type PyrightName, pyrightConfigurations, pyrightWarningsFail } from "./pyright/configuration.ts";
import { pyrightResident } from "./pyright/resident.ts";
import { tyResident } from "./ty/resident.ts";

/** What a checker's arguments and configuration mean for us. */
export interface Profile extends Pick<Checker, "cache"> {
  readonly configurations: readonly Configuration[];
  readonly warningsFail: boolean;
  readonly cacheMayTravel?: boolean;
  /** For a plain call of it. */
  resident(call: Invocation): Checker["resident"];
}

/** A wrapper such as `make typecheck` shows none of these, and is taken to run the checker with its defaults. */
type Call = Pick<Invocation, "folder" | "args" | "assignments">;

export function profileOf(name: KnownChecker, call: Call, settings: Settings): Profile {
  const folder = resolve(settings.root, call.folder);
  if (name === "mypy") return mypyProfile(folder, call, settings);
  if (name === "ty") return tyProfile(folder, call);
  if (name === "pyrefly") return pyreflyProfile(folder, call);
  return pyrightProfile(name, folder, call);
}

function mypyProfile(folder: string, call: Call, { root, env }: Settings): Profile {
  const configuration = mypyConfiguration(folder, call.args, env);
  const setup = { root, folder, call, env, configuration };
  return {
    configurations: configuration ? [configuration] : [],
    cache: mypyCache(setup),
    cacheMayTravel: mypyCacheMayTravel(setup),
    warningsFail: false,
    resident: mypyResident,
  };
}

function pyrightProfile(name: PyrightName, folder: string, { args }: Call): Profile {
  const configurations = pyrightConfigurations(name, folder, args);
  return {
    configurations,
    cache: { is: "none" },
    warningsFail: pyrightWarningsFail(name, args, configurations),
    resident: (call) => pyrightResident(name, call, folder, configurations),
  };
}

function tyProfile(folder: string, { args }: Call): Profile {
  const start = resolve(folder, optionValue(args, "--project") ?? ".");
  const named = optionValue(args, "--config-file");
  const configuration = named ? tomlTable(resolve(folder, named)) : nearestConfiguration(start, "ty");
  const terminal = configuration?.values.terminal;
  const isLenient =
    args.includes("--exit-zero-on-warning") || (isTable(terminal) && terminal["error-on-warning"] === false);
  const warningsFail = args.includes("--error-on-warning") || !isLenient;
  return {
    configurations: configuration ? [configuration] : [],
    cache: { is: "none" },
    warningsFail,
    resident: (call) => tyResident({ call, folder, warningsFail }),
  };
}

function pyreflyProfile(folder: string, { args }: Call): Profile {
  const named = optionValue(args, "--config", "-c");
  const configuration = named ? tomlTable(resolve(folder, named)) : nearestConfiguration(folder, "pyrefly");
  return {
    configurations: configuration ? [configuration] : [],
    cache: { is: "none" },
    warningsFail: (optionValue(args, "--min-severity") ?? configuration?.values["min-severity"] ?? "error") !== "error",
    resident: () => ({ whyNot: "pyrefly's language server misses errors that pass through a re-export" }),
  };
}

function nearestConfiguration(folder: string, tool: string): Configuration | undefined {
  return searchUpwards(folder, (above) => tomlConfigurationIn(above, tool));
}
