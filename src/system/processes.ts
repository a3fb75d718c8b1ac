import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";

export const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const DRAIN_MS = 1000;

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Launch {
  readonly cwd: string;
  readonly env: Environment;
  /** Ends the process and all that it started. */
  readonly signal: AbortSignal;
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
export function startShell(command: string, { cwd, env, signal }: Launch): ChildProcessWithoutNullStreams {
  signal.throwIfAborted();
  const child = spawn(command, { cwd, env, shell: true, detached: process.platform !== "win32", windowsHide: true });
  const kill = () => killGroup(child);
  signal.addEventListener("abort", kill);
  child.once("close", () => signal.removeEventListener("abort", kill));
  // A write to a process that has died is reported by its exit.
  child.stdin.on("error", () => {});
  return child;
}

export function killGroup({ pid }: { readonly pid?: number | undefined }): void {
  if (pid === undefined) return;
  if (process.platform === "win32") {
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
