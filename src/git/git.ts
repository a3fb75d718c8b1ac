import { spawnSync } from "node:child_process";
import { getExecOutput } from "@actions/exec";
import { messageOf, UserError } from "../errors.ts";
import type { Environment } from "../system/processes.ts";

/** A folder to run git in. `Settings` is one. */
export interface GitFolder {
  readonly root: string;
  readonly env: Environment;
}

export interface GitOutput {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

const OVERRIDES = [
  // In a container job the checkout belongs to another user.
  "safe.directory=*",
  // Our checkouts are not the user's: their hooks must not fire.
  "core.hooksPath=/dev/null",
  "core.quotePath=false",
].flatMap((setting) => ["-c", setting]);

/** Runs git, leaving a failure for the caller to read. A missing git is one such failure. */
export async function tryGit(folder: GitFolder, args: readonly string[], input?: string): Promise<GitOutput> {
  const env = { ...folder.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
  const options = { cwd: folder.root, env };
  const command = [...OVERRIDES, ...args];
  if (input !== undefined) {
    // @actions/exec ends the whole process with EPIPE when git exits before it has read its input.
    const run = spawnSync("git", command, { ...options, input, encoding: "utf8", maxBuffer: Infinity });
    return { exitCode: run.status ?? 127, stdout: run.stdout ?? "", stderr: run.stderr ?? messageOf(run.error) };
  }
  try {
    return await getExecOutput("git", command, { ...options, silent: true, ignoreReturnCode: true });
  } catch (error) {
    return { exitCode: 127, stdout: "", stderr: messageOf(error) };
  }
}

export async function git(folder: GitFolder, args: readonly string[], input?: string): Promise<string> {
  const { exitCode, stdout, stderr } = await tryGit(folder, args, input);
  if (exitCode !== 0) throw new UserError(`git ${args[0]} failed in ${folder.root}: ${stderr.trim()}`);
  return stdout;
}

/** The fields of git's `-z` output. */
export function nulSeparated(output: string): string[] {
  return output.split("\0").slice(0, -1);
}
