import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "smol-toml";
import { isTable, type Table } from "../table.ts";

/** One of a checker's own configuration files. */
export interface Configuration {
  /** Absolute. */
  readonly path: string;
  readonly values: Table;
}

/** The text of a file, or nothing where there is none. */
export function textIfThere(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? new TextDecoder().decode(readFileSync(path)) : undefined;
}

/** The table under these keys of a TOML file. A broken file has none: the checker itself will say what is wrong. */
export function tomlTable(path: string, ...keys: string[]): Configuration | undefined {
  const text = textIfThere(path);
  if (text === undefined) return undefined;
  try {
    const values = keys.reduce<unknown>((table, key) => isTable(table) && table[key], parse(text));
    return isTable(values) ? { path, values } : undefined;
  } catch {
    return undefined;
  }
}

/** The first thing found in a folder or one above it, up to the root of its repository. */
export function searchUpwards<T>(folder: string, find: (folder: string) => T | undefined): T | undefined {
  const isTop = dirname(folder) === folder || [".git", ".hg"].some((name) => existsSync(join(folder, name)));
  return find(folder) ?? (isTop ? undefined : searchUpwards(dirname(folder), find));
}

/** `TOOL.toml`, or `[tool.TOOL]` in `pyproject.toml`. */
export function tomlConfigurationIn(folder: string, tool: string): Configuration | undefined {
  return tomlTable(join(folder, `${tool}.toml`)) ?? tomlTable(join(folder, "pyproject.toml"), "tool", tool);
}

export function nearestTomlConfiguration(folder: string, tool: string): Configuration | undefined {
  return searchUpwards(folder, (above) => tomlConfigurationIn(above, tool));
}

/** The value of an option given as `--name value` or `--name=value`. The last one counts. */
export function optionValue(args: readonly string[], ...names: string[]): string | undefined {
  return optionValues(args, ...names).at(-1);
}

/** Those of an option that may be repeated. */
export function optionValues(args: readonly string[], ...names: string[]): string[] {
  const words = args.flatMap((arg) => /^(--[^=]+)=(.*)$/s.exec(arg)?.slice(1) ?? [arg]);
  return words.filter((_, at) => names.includes(words[at - 1] ?? ""));
}
