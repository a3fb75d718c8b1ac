import { homedir } from "node:os";
import { dirname, isAbsolute, resolve } from "node:path";
import type { Environment } from "../../system/processes.ts";
import type { CheckerCache } from "../checker.ts";
import { type Configuration, optionValue } from "../configuration.ts";
import type { PlacedCall } from "../kind.ts";
import { projectPath } from "../project-paths.ts";

const DEFAULT_CACHE = ".mypy_cache";
const VARIABLE = /\$(\w+)|\$\{(\w+)\}/g;

/** Finds the cache as mypy does, and says what it means for workers. */
export function mypyCache(call: PlacedCall, configuration: Configuration | undefined): CheckerCache {
  const { root, folder, env } = call;
  const { written, source, pinned } = cacheSetting(call, configuration);
  if (["/dev/null", "nul"].includes(written)) return { is: "none" };
  // These two differ from worker to worker, so a path built from them is as private as a relative one.
  const ownFolders = { PWD: folder, MYPY_CONFIG_FILE_DIR: configuration && dirname(configuration.path) };
  const expanded = expand(written, { ...env, ...call.assignments, ...ownFolders });
  const path = projectPath(root, resolve(folder, expanded));
  const followsWorker = !isAbsolute(expanded) || /^\$\{?(PWD|MYPY_CONFIG_FILE_DIR)\b/.test(written);
  if (followsWorker) return isAbsolute(path) || path === "" ? { is: "none" } : { is: "local", path };
  return {
    is: "shared",
    path: expanded,
    advice: `To give each worker its own, set ${source} to a relative path inside the project, such as ${DEFAULT_CACHE}.`,
    pinned,
  };
}

/** `pinned`: the command itself sets it, so our environment cannot. */
function cacheSetting(call: PlacedCall, configuration: Configuration | undefined) {
  const flag = optionValue(call.args, "--cache-dir");
  if (flag) return { written: flag, source: "--cache-dir", pinned: true };
  const assigned = call.assignments.MYPY_CACHE_DIR;
  const variable = assigned ?? call.env.MYPY_CACHE_DIR;
  const pinned = assigned !== undefined;
  if (variable?.trim()) return { written: variable, source: "MYPY_CACHE_DIR", pinned };
  const configured = configuration?.values.cache_dir;
  return { written: typeof configured === "string" ? configured : DEFAULT_CACHE, source: "cache_dir", pinned };
}

function expand(path: string, env: Environment): string {
  return path
    .replace(/^~(?=$|[\\/])/, () => env.HOME ?? homedir())
    .replace(VARIABLE, (written, bare, braced) => env[bare ?? braced] ?? written);
}
