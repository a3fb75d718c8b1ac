import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Environment } from "../system/processes.ts";

const WITHHELD = [
  /^(INPUT|ACTIONS|STATE)_/i,
  // The runner's command files: a line in one of them steers the later steps of the job.
  /^GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i,
  /(^|_)(TOKEN|PAT)(_|$)/i,
];
/** A shorter value is a placeholder, and could be part of any variable. */
const SHORTEST_TOKEN = 8;

/** The environment for the checker, which runs the pull request's code through its plugins and configuration. */
export function checkerEnvironment(env: Environment): Environment {
  const tokens = [env["INPUT_GITHUB-TOKEN"], env.GITHUB_TOKEN, env.GH_TOKEN, env.ACTIONS_RUNTIME_TOKEN].flatMap(
    (token = "") => (token.length >= SHORTEST_TOKEN ? [token] : []),
  );
  const isWithheld = (name: string, value = "") =>
    WITHHELD.some((pattern) => pattern.test(name)) ||
    /\.extraheader\W+authorization:/i.test(value) ||
    tokens.some((token) => value.includes(token));
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isWithheld(name, value)));
}

/** `uv run` would reinstall the project, and from a worktree would point the user's environment at that worktree. */
export function withoutSync(command: string, env: Environment): Environment {
  // An isolated run builds an environment of its own each time, which would be left empty.
  return /\s--isolated\b/.test(command) || env.UV_ISOLATED ? env : { ...env, UV_NO_SYNC: "1" };
}

/** Where there is no environment yet, the first run may build one, as the user's own would. */
export function firstRunEnvironment(env: Environment, user: { root: string; env: Environment }): Environment {
  return nearbyVirtualenvs(user.root, env).length > 0 ? env : { ...env, UV_NO_SYNC: user.env.UV_NO_SYNC };
}

/** Whether the command's first run may be the one that makes its environment. */
export function mayBuildEnvironment(command: string, root: string, env: Environment): boolean {
  return /\buv\b/.test(command) && nearbyVirtualenvs(root, env).length === 0;
}

/** The environments that uv, Poetry or PDM could have made for this project: beside it, above it or just below. */
export function nearbyVirtualenvs(root: string, env: Environment): string[] {
  const folders = [root, ...readdirSync(root).map((name) => join(root, name))];
  for (let folder = root; !existsSync(join(folder, ".git")) && dirname(folder) !== folder; ) {
    folder = dirname(folder);
    folders.push(folder);
  }
  const candidates = folders.map((folder) => resolve(folder, env.UV_PROJECT_ENVIRONMENT || ".venv"));
  return [...new Set(candidates)].filter(isVirtualenv);
}

export function isVirtualenv(folder: string): boolean {
  return existsSync(join(folder, "pyvenv.cfg")) || existsSync(join(folder, "conda-meta"));
}
