import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse, TomlError } from "smol-toml";
import { CHECKERS } from "../checkers/index.ts";
import { UserError } from "../errors.ts";
import type { Log } from "../log.ts";
import { readTextFile } from "../system/text-file.ts";
import { isTable } from "../table.ts";
import type { Config } from "./schema.ts";
import { validateConfig } from "./validate.ts";

const OWN_FILE = "typemut.toml";
/** A folder with one of these is a project of its own. */
const PROJECT_MARKERS = [
  OWN_FILE,
  "pyproject.toml",
  "setup.py",
  "setup.cfg",
  ".git",
  ...CHECKERS.flatMap((kind) => kind.configurationFiles),
];

export interface ConfigFile {
  /** Where the keys stand, or where they would go. */
  readonly file: string;
  readonly table: string;
  readonly config: Config;
}

/** The project's configuration: the named file, else `typemut.toml`, else `pyproject.toml`, else nothing. */
export function readConfig(root: string, configFile: string | undefined, log: Log): ConfigFile {
  const candidates = configFile
    ? [configFile]
    : [OWN_FILE, "pyproject.toml"].filter((name) => existsSync(join(root, name)));
  for (const name of candidates) {
    const document = parseToml(resolve(root, name), name);
    const warn = (message: string) => log.warn(`${name}: ${message}`);
    const tool = isTable(document.tool) ? document.tool : {};
    if (isTable(document.typemut)) {
      if (name === OWN_FILE) warnOfStrays(document, warn);
      else if (tool.typemut) warn("[tool.typemut] is skipped, since the file has [typemut] too. Join the two tables.");
      return { file: name, table: "typemut", config: validateConfig(document.typemut, "typemut", warn) };
    }
    if (isTable(tool.typemut)) {
      return { file: name, table: "tool.typemut", config: validateConfig(tool.typemut, "tool.typemut", warn) };
    }
    if (configFile || name === OWN_FILE) {
      warn("it has no [typemut] or [tool.typemut] table, so nothing in it is used. Put your settings under one.");
    }
  }
  const [file = OWN_FILE] = candidates;
  return { file, table: file.endsWith("pyproject.toml") ? "tool.typemut" : "typemut", config: {} };
}

/** The folder itself, unless it is only a part of a project that is configured for us further up. */
export function projectRootOf(folder: string): string {
  for (let above = folder; dirname(above) !== above; above = dirname(above)) {
    if (!PROJECT_MARKERS.some((name) => existsSync(join(above, name)))) continue;
    const pyproject = join(above, "pyproject.toml");
    const hasTable = existsSync(pyproject) && /\btool\.typemut\b/.test(readTextFile(pyproject, "configuration file"));
    return hasTable || existsSync(join(above, OWN_FILE)) ? above : folder;
  }
  return folder;
}

function warnOfStrays(document: object, warn: (message: string) => void): void {
  for (const key of Object.keys(document).filter((name) => name !== "typemut")) {
    warn(`${JSON.stringify(key)} stands outside [typemut] and is skipped. Did you mean "typemut.${key}"?`);
  }
}

function parseToml(path: string, name: string): Record<string, unknown> {
  try {
    return parse(readTextFile(path, "configuration file"));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new UserError(`${name}, line ${error.line}: ${error.message.trimEnd()}\nCorrect that line and run again.`);
  }
}
