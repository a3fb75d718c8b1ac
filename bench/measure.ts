// Times a command and watches the memory of all that it starts. Linux only: it reads /proc.
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { execa } from "execa";
import { benchEnv, freshCopy, type Sample } from "./projects.ts";

export const JOBS = 2;
/** Reading the maps of many forks takes time from the run that is timed. */
const SAMPLE_MS = 1000;
/** In the command lines of the resident mypy, with its forks, and of a language server. */
const RESIDENT = /boot\.ini|langserver/;

export interface Measurement {
  readonly seconds: number;
  /** Of the whole machine, since the system keeps no account of the resident mypy's forks. */
  readonly cpuSeconds: number;
  /** Of all processes at once, with a page that several share counted once. */
  readonly peakMegabytes: number;
  /** The peak of the largest single process, with shared pages counted in full. */
  readonly largestMegabytes: number;
  /** The size of the largest process of a resident checker, over time. */
  readonly residentMegabytes: readonly number[];
  readonly output: string;
  /** From the start until it first printed a line like this. */
  secondsTo(line: RegExp): number;
}

/** Throws unless the command succeeds. */
export async function measure(command: string, cwd: string): Promise<Measurement> {
  const [started, cpuBefore] = [performance.now(), othersCpuSeconds()];
  const running = execa(command, { cwd, env: benchEnv, shell: true, all: true });
  const seen = { peakMegabytes: 0, largestMegabytes: 0, residentMegabytes: [] as number[] };
  const printed: { readonly text: string; readonly seconds: number }[] = [];
  running.all.on("data", (chunk) =>
    printed.push({ text: String(chunk), seconds: (performance.now() - started) / 1000 }),
  );
  const sampler = setInterval(() => {
    const processes = familyOf(String(running.pid));
    const total = processes.reduce((sum, pid) => sum + megabytes(pid, "smaps_rollup", "Pss"), 0);
    const residents = processes.filter((pid) => RESIDENT.test(readProc(pid, "cmdline")));
    seen.peakMegabytes = Math.max(seen.peakMegabytes, total);
    seen.largestMegabytes = Math.max(seen.largestMegabytes, ...processes.map((p) => megabytes(p, "status", "VmHWM")));
    if (residents.length > 0) {
      seen.residentMegabytes.push(Math.max(...residents.map((pid) => megabytes(pid, "status", "VmRSS"))));
    }
  }, SAMPLE_MS);
  const { all } = await running.finally(() => clearInterval(sampler));
  const seconds = (performance.now() - started) / 1000;
  const secondsTo = (line: RegExp) => printed.find(({ text }) => line.test(text))?.seconds ?? Number.NaN;
  return { seconds, cpuSeconds: othersCpuSeconds() - cpuBefore, output: all, secondsTo, ...seen };
}

/** The project's command, for which known errors are no failure. */
export function succeeding({ command, allowsErrors }: Sample): string {
  return allowsErrors ? `${command} || test $? = 1` : command;
}

/** One run of the project's command, on a new copy with no cache. */
export async function coldRun(sample: Sample): Promise<Measurement> {
  const cold = await measure(succeeding(sample), freshCopy(`${sample.project}-cold`, sample));
  console.log(`cold run: ${cold.seconds.toFixed(1)} s, ${cold.largestMegabytes.toFixed(0)} MB`);
  return cold;
}

/** Since the machine started, without this process, which does the sampling. */
function othersCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0) / 1e3 - (user + system) / 1e6;
}

function familyOf(pid: string): string[] {
  const threads = whileAlive(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  const children = threads.flatMap((thread) => readProc(pid, `task/${thread}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.flatMap(familyOf)];
}

function megabytes(pid: string, file: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s+(\\d+) kB`, "m").exec(readProc(pid, file))?.[1] ?? 0) / 1024;
}

function readProc(pid: string, file: string): string {
  return whileAlive(() => readFileSync(`/proc/${pid}/${file}`, "utf8")) ?? "";
}

function whileAlive<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
