import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { nulSeparated, tryGit } from "../git/git.ts";
import { type Configuration, tomlConfigurationIn, tomlTable } from "./configuration.ts";
import type { KnownChecker } from "./invocation.ts";
import { mypyConfigurationIn } from "./mypy/configuration.ts";
import { pyrightConfigurationIn } from "./pyright/configuration.ts";
import { shellWord } from "./shell-steps.ts";

/** Where a project configures several, the first that is installed is used. */
const PREFERENCE: readonly KnownChecker[] = ["mypy", "pyright", "basedpyright", "ty", "pyrefly"];
const WINDOWS = process.platform === "win32";
const LOCAL_PROGRAMS = [join(".venv", WINDOWS ? "Scripts" : "bin"), join("node_modules", ".bin")];

/** The command for a project that sets no `test-command`. */
export async function defaultCommand(settings: Settings): Promise<string> {
  const name = chosenChecker(settings);
  const program = shellWord(installedProgram(name, settings) ?? name);
  const configuration = configurationOf(name, settings.root);
  const paths = settings.modulePaths?.map((path) => path.replace(/^-/, "./-") || ".") ?? [];
  if (name !== "mypy") {
    const subcommand = name === "ty" || name === "pyrefly" ? ["check"] : [];
    return [program, ...subcommand, ...(configuration ? [] : paths).map(shellWord)].join(" ");
  }
  // mypy, unlike the others, checks nothing unless it is told what.
  if (["files", "packages", "modules"].some((key) => configuration?.values[key])) return program;
  const args = paths.length > 0 ? paths : [".", ...(await exclusionOfOtherFolders(settings))];
  return [program, ...args.map(shellWord)].join(" ");
}

function chosenChecker(settings: Settings): KnownChecker {
  const { checker, root } = settings;
  if (checker !== "auto" && checker !== "generic") return checker;
  const hasOwnTable = tomlTable(join(root, "pyproject.toml"), "tool", "basedpyright") !== undefined;
  const configured = PREFERENCE.filter((name) => configurationOf(name, root) && !(hasOwnTable && name === "pyright"));
  return configured.find((name) => installedProgram(name, settings)) ?? configured[0] ?? "mypy";
}

function configurationOf(name: KnownChecker, root: string): Configuration | undefined {
  if (name === "mypy") return mypyConfigurationIn(root);
  return name === "ty" || name === "pyrefly" ? tomlConfigurationIn(root, name) : pyrightConfigurationIn(name, root);
}

/** Its name where it is on the PATH, else its path in the project's own environment. */
function installedProgram(name: KnownChecker, { root, env }: Settings): string | undefined {
  const endings = WINDOWS ? [".exe", ".cmd"] : [""];
  const isIn = (folder: string) => endings.some((ending) => existsSync(join(folder, name + ending)));
  if ((env.PATH ?? env.Path ?? "").split(delimiter).some(isIn)) return name;
  const local = LOCAL_PROGRAMS.find((folder) => isIn(join(root, folder)));
  return local && join(local, name);
}

/** Arguments that keep mypy out of the root's tests and ignored folders. It skips hidden ones by itself. */
async function exclusionOfOtherFolders(settings: Settings): Promise<string[]> {
  const { root } = settings;
  const folders = readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|__pycache__$|node_modules$)/.test(entry.name))
    .map(({ name }) => name);
  const check = await tryGit(settings, ["check-ignore", "--stdin", "-z"], folders.map((name) => `${name}\0`).join(""));
  const ignored = nulSeparated(check.stdout);
  const excluded = folders.filter(
    (name) => /^tests?$/.test(name) || ignored.includes(name) || existsSync(join(root, name, "pyvenv.cfg")),
  );
  const patterns = excluded.sort().map((name) => name.replace(/[^\w-]/g, (character) => `\\${character}`));
  return patterns.length > 0 ? ["--exclude", `^(${patterns.join("|")})/`] : [];
}
