import { delimiter } from "node:path";
import { withoutGitLocation } from "../git/worktree.ts";
import type { Environment } from "../system/processes.ts";
import { type Launch, runShell } from "../system/processes.ts";
import { isVirtualenv } from "./environment.ts";
import { askInterpreters } from "./interpreters.ts";

/** These find a project's environment by the project's path, so in a worktree they would make an empty one. */
const ENVIRONMENT_QUESTIONS = [
  { runner: /\b(poetry\b[^;&|]*?\s)run\s.*/s, question: "$1env info --path" },
  { runner: /\b(pipenv\b[^;&|]*?\s)run\s.*/s, question: "$1--venv" },
];

/** What the command finds from the project, and would not find from a worktree. */
export interface ProjectEnvironment {
  readonly env: Environment;
  /** Python's import path, where editable installs put the project's own folders. */
  readonly importPaths: readonly string[];
}

export async function projectEnvironment(command: string, launch: Launch): Promise<ProjectEnvironment> {
  const env = { ...withoutGitLocation(launch.env), ...(await runnerVirtualenv(command, launch)) };
  const interpreters = await askInterpreters(command, { ...launch, env });
  return { env, importPaths: [...new Set(interpreters.flatMap(({ path }) => path))] };
}

async function runnerVirtualenv(command: string, launch: Launch): Promise<Environment> {
  const known = ENVIRONMENT_QUESTIONS.find(({ runner }) => runner.test(command));
  if (known === undefined) return {};
  const { stdout } = await runShell(command.replace(known.runner, known.question), { ...launch, timeoutMs: 60_000 });
  const folder = stdout.trim().split("\n").at(-1);
  return folder && isVirtualenv(folder) ? { VIRTUAL_ENV: folder } : {};
}

/** `toWorktree` gives a path's twin in the worktree, or nothing where it has none. */
export function workerEnvironment(
  { env, importPaths }: ProjectEnvironment,
  importPathVariables: readonly string[],
  toWorktree: (path: string) => string | undefined,
): Environment {
  const moved = (paths: string | undefined) =>
    (paths ? paths.split(delimiter) : []).map((path) => toWorktree(path) ?? path);
  // Python reads PYTHONPATH before an editable install's .pth file, and checkers treat the two alike.
  const editable = importPaths.flatMap((path) => toWorktree(path) ?? []);
  return {
    ...env,
    ...Object.fromEntries(importPathVariables.map((name) => [name, moved(env[name]).join(delimiter) || undefined])),
    PYTHONPATH: [...moved(env.PYTHONPATH), ...editable].join(delimiter) || undefined,
  };
}
