import { getExecOutput } from "@actions/exec";
import type { Environment } from "../config/settings.ts";
import { messageOf, UserError } from "../errors.ts";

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
export async function tryGit(folder: GitFolder, args: readonly string[], input = ""): Promise<GitOutput> {
  const env = { ...folder.env, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
  try {
    return await getExecOutput("git", [...OVERRIDES, ...args], {
      cwd: folder.root,
      env,
      // Writing even nothing to a git that has already exited is an EPIPE that @actions/exec does not catch.
      input: input === "" ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
    });
  } catch (error) {
    return { exitCode: 127, stdout: "", stderr: messageOf(error) };
  }
}

export async function git(folder: GitFolder, args: readonly string[], input = ""): Promise<string> {
  const { exitCode, stdout, stderr } = await tryGit(folder, args, input);
  if (exitCode !== 0) throw new UserError(`git ${args[0]} failed in ${folder.root}: ${stderr.trim()}`);
  return stdout;
}

/** The fields of git's `-z` output. */
export function nulSeparated(output: string): string[] {
  return output.split("\0").slice(0, -1);
}
