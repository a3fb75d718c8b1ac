import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import stripJsonComments from "strip-json-comments";
import { isTable } from "../../table.ts";
import { type Configuration, optionValue, searchUpwards, textIfThere, tomlTable } from "../configuration.ts";
import { parsedJson } from "../printed-text.ts";

export const OWN_FILE = "pyrightconfig.json";

/** The file that pyright reads when it runs in `folder` with these arguments, then each file that it extends. */
export function pyrightConfigurations(name: string, folder: string, args: readonly string[]): Configuration[] {
  const named = optionValue(args, "-p", "--project");
  const chain: Configuration[] = [];
  let next = named === undefined ? search(name, folder) : readNamed(name, resolve(folder, named));
  while (next && !chain.some(({ path }) => path === next?.path)) {
    chain.push(next);
    const base = next.values.extends;
    next = typeof base === "string" ? readFile(name, resolve(dirname(next.path), base)) : undefined;
  }
  return chain;
}

export function pyrightConfigurationIn(name: string, folder: string): Configuration | undefined {
  return readFile(name, join(folder, OWN_FILE)) ?? readFile(name, join(folder, "pyproject.toml"));
}

/** The folder that pyright takes for the project's. Any `pyproject.toml` marks one, even with no table for pyright. */
export function pyrightRoot(folder: string, named: string | undefined, [main]: readonly Configuration[]): string {
  if (main && (named || main.path.endsWith(".json"))) return dirname(main.path);
  const start = resolve(folder, named ?? ".");
  return searchUpwards(start, (above) => (existsSync(join(above, "pyproject.toml")) ? above : undefined)) ?? start;
}

/** The value that counts for a key. */
export function setting(configurations: readonly Configuration[], key: string): unknown {
  return configurations.find(({ values }) => key in values)?.values[key];
}

/** A `pyrightconfig.json` in any folder above wins over a nearer `pyproject.toml`. */
function search(name: string, folder: string): Configuration | undefined {
  const find = (file: string) => searchUpwards(folder, (above) => readFile(name, join(above, file)));
  return find(OWN_FILE) ?? find("pyproject.toml");
}

function readNamed(name: string, path: string): Configuration | undefined {
  return /\.(json|toml)$/.test(path) ? readFile(name, path) : pyrightConfigurationIn(name, path);
}

function readFile(name: string, path: string): Configuration | undefined {
  if (path.endsWith(".toml")) return tomlTable(path, "tool", name) ?? tomlTable(path, "tool", "pyright");
  const text = textIfThere(path);
  if (text === undefined) return undefined;
  const values = parsedJson(stripJsonComments(text, { trailingCommas: true }));
  return { path, values: isTable(values) ? values : {} };
}
