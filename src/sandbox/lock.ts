import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "../config/settings.ts";
import { messageOf, UserError } from "../errors.ts";
import type { Log } from "../log.ts";
import { stateFolderOf } from "./state-folder.ts";

const LONGEST_WAIT_MS = 60_000;

/**
 * Runs `work` while no other run uses the project. Each run files a claim and then looks for others, so the claim of
 * a killed run can be deleted without a race.
 */
export async function withProjectLock<T>(settings: Settings, log: Log, work: () => Promise<T>): Promise<T> {
  const { folder, own } = claimsOf(settings);
  const giveUpAt = performance.now() + LONGEST_WAIT_MS;
  let announced = false;
  for (let rival = claim(folder, own); rival !== undefined; rival = claim(folder, own)) {
    const busy = `Another run of typemut-action (process ${rival}) is using ${settings.root}.`;
    if (performance.now() > giveUpAt) {
      throw new UserError(`${busy} Try again when it has ended. If there is no such run, delete ${folder}.`);
    }
    if (!announced) log.info(`${busy} Waiting for it, a minute at most.`);
    announced = true;
    // At random, so that two runs that withdrew together do not meet again.
    await sleep(50 + 200 * Math.random());
  }
  try {
    return await work();
  } finally {
    rmSync(join(folder, own), { force: true });
  }
}

/** Runs `work` under the lock, which this process may hold already. While another run has it, does nothing. */
export async function unlessProjectIsBusy(settings: Settings, work: () => Promise<void>): Promise<void> {
  const { folder, own } = claimsOf(settings);
  if (existsSync(join(folder, own))) return work();
  if (claim(folder, own) !== undefined) return;
  try {
    await work();
  } finally {
    rmSync(join(folder, own), { force: true });
  }
}

function claimsOf(settings: Settings): { folder: string; own: string } {
  return { folder: join(stateFolderOf(settings), "locks"), own: `${process.pid}-${birthOf(process.pid) ?? "0"}` };
}

/** Files our claim, or withdraws it and gives the process that has one too. */
function claim(folder: string, own: string): number | undefined {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, own), "");
    for (const name of readdirSync(folder)) {
      const [, pid, birth] = /^([1-9]\d*)-(\d+)$/.exec(name) ?? [];
      if (name === own || birth === undefined) continue;
      const alive = isAlive(Number(pid), birth);
      rmSync(join(folder, alive ? own : name), { force: true });
      if (alive) return Number(pid);
    }
    return undefined;
  } catch (error) {
    throw new UserError(
      `Cannot write in ${folder}: ${messageOf(error)}. The project folder must be writable, and its disk not full.`,
    );
  }
}

function isAlive(pid: number, birth: string): boolean {
  if (birthOf(process.pid) !== undefined) return birthOf(pid) === birth;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** When a running process started, on Linux. Containers reuse process ids at once, and often leave zombies. */
function birthOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}
