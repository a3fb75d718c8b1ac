import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

export const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const DRAIN_MS = 1000;
const WINDOWS = process.platform === "win32";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Launch {
  readonly cwd: string;
  readonly env: Environment;
  /** Ends the process and all that it started. */
  readonly signal: AbortSignal;
  /** The system's own shell, which goes on after a line that fails. Unset, it is `bash -e` as in a workflow's step. */
  readonly plainShell?: boolean;
  readonly onStart?: (pid: number) => void;
}

export interface ShellOutput {
  /** Unset where a signal ended it. */
  readonly exitCode: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
  /** Set where we ended it. */
  readonly cutShort?: "timeout" | "output-limit";
}

/** Starts a shell command in a process group of its own, so that `killGroup` reaches what it starts. */
export function startShell(command: string, launch: Launch): ChildProcessWithoutNullStreams {
  const { cwd, env, signal } = launch;
  signal.throwIfAborted();
  const options = { cwd, env, detached: !WINDOWS, windowsHide: true };
  // On Windows, commands are written for cmd.exe.
  const bash =
    WINDOWS || launch.plainShell ? undefined : (programOnPath("bash", env) ?? ["/bin/bash"].find(existsSync));
  // Without --norc, bash takes our pipes for a remote login and reads ~/.bashrc.
  const child = bash
    ? spawn(bash, ["--norc", "-e", "-c", command], options)
    : spawn(command, { ...options, shell: true });
  if (child.pid !== undefined) launch.onStart?.(child.pid);
  const kill = () => killGroup(child);
  signal.addEventListener("abort", kill);
  child.once("close", () => signal.removeEventListener("abort", kill));
  // A write to a process that has died is reported by its exit.
  child.stdin.on("error", () => {});
  return child;
}

export function programOnPath(name: string, env: Environment): string | undefined {
  return programIn((env.PATH ?? env.Path ?? "").split(delimiter).filter(isAbsolute), name);
}

/** The program's path in the first of these folders that has it. */
export function programIn(folders: readonly string[], name: string): string | undefined {
  const names = WINDOWS ? [`${name}.exe`, `${name}.cmd`] : [name];
  return folders.flatMap((folder) => names.map((file) => join(folder, file))).find(existsSync);
}

export function killGroup({ pid }: { readonly pid?: number | undefined }): void {
  if (pid === undefined) return;
  if (WINDOWS) {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already ended.
  }
}

/** Runs a shell command to its end. Once the signal aborts, it rejects, after the processes have gone. */
export function runShell(command: string, launch: Launch & { readonly timeoutMs?: number }): Promise<ShellOutput> {
  return new Promise((resolve, reject) => {
    const child = startShell(command, launch);
    child.stdin.end();
    let cutShort: ShellOutput["cutShort"];
    // A process that left the group could hold the pipes open for ever.
    const closePipes = () => {
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const stop = (why: ShellOutput["cutShort"]) => {
      cutShort ??= why;
      killGroup(child);
      closePipes();
    };
    let timer = launch.timeoutMs === undefined ? undefined : setTimeout(stop, launch.timeoutMs, "timeout");
    launch.signal.addEventListener("abort", closePipes);

    let size = 0;
    const collect = (stream: NodeJS.ReadableStream): Buffer[] => {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size > MAX_OUTPUT_BYTES) stop("output-limit");
        else chunks.push(chunk);
      });
      return chunks;
    };
    const stdout = collect(child.stdout);
    const stderr = collect(child.stderr);

    child.once("error", reject);
    child.once("exit", () => {
      clearTimeout(timer);
      // Something that it left running in the background may hold the pipes. One more turn reads what is in them.
      timer = setTimeout(() => setImmediate(stop, undefined), DRAIN_MS);
    });
    child.once("close", (exitCode) => {
      clearTimeout(timer);
      launch.signal.removeEventListener("abort", closePipes);
      if (launch.signal.aborted) return reject(launch.signal.reason);
      resolve({
        exitCode: exitCode ?? undefined,
        stdout: Buffer.concat(stdout).toString(),
        stderr: Buffer.concat(stderr).toString(),
        cutShort,
      });
    });
  });
}
