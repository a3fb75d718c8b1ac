import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parse } from "ini";
import type { Environment } from "../../system/processes.ts";
import { type Configuration, optionValue, searchUpwards, textIfThere, tomlTable } from "../configuration.ts";

const OWN_FILES = ["mypy.ini", ".mypy.ini"];
const SHARED_FILES = ["pyproject.toml", "setup.cfg"];

/** The file that mypy reads when it runs in `folder` with these arguments. */
export function mypyConfiguration(
  folder: string,
  args: readonly string[],
  env: Environment,
): Configuration | undefined {
  const named = optionValue(args, "--config-file");
  if (named !== undefined) return readFile(resolve(folder, named));
  const home = env.HOME ?? homedir();
  const usersOwn = [join(home, ".config/mypy/config"), join(home, ".mypy.ini")];
  if (env.XDG_CONFIG_HOME) usersOwn.unshift(join(env.XDG_CONFIG_HOME, "mypy/config"));
  return searchUpwards(folder, mypyConfigurationIn) ?? usersOwn.map(readFile).find(Boolean);
}

export function mypyConfigurationIn(folder: string): Configuration | undefined {
  return [...OWN_FILES, ...SHARED_FILES].map((name) => readFile(join(folder, name))).find(Boolean);
}

function readFile(path: string): Configuration | undefined {
  if (path.endsWith(".toml")) return tomlTable(path, "tool", "mypy");
  const text = textIfThere(path);
  if (text === undefined) return undefined;
  // Python also takes `key: value`.
  const { mypy: values } = parse(text.replace(/^(\w+)[ \t]*:/gm, "$1="));
  return values || !SHARED_FILES.includes(basename(path)) ? { path, values: values ?? {} } : undefined;
}
