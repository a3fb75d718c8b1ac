import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { afterAll, vi } from "vitest";
import { makeProject, testEnv } from "./project.ts";

// A tiny project for the tests of judging. Where the checker is not the point it uses ty, which is the fastest.

export const SHOP = `def price(code: int | None) -> int:
    return 1


def stock() -> int:
    return 2


total = price(None) + 1
`;

export const SHOP_VERDICTS = ["1 int killed", "1 int | None killed", "5 int | None survived"];

export type Project = ReturnType<typeof makeProject>;

export function config(command: string, more = "") {
  return { "typemut.toml": `[typemut]\ntest-command = ${JSON.stringify(command)}\n${more}\n` };
}

export function shop(command = "ty check src", more = "", files: Record<string, string | Buffer> = {}) {
  return makeProject({ "src/shop.py": SHOP, ...config(command, more), ...files }).commit();
}

export function verdicts(project: Project): string[] {
  return project.results().mutants.map(({ line, mutated, status }) => `${line} ${mutated} ${status}`);
}

export function judges(project: Project): string[] {
  return project.results().mutants.map(({ judgedBy }) => judgedBy);
}

/** A shop whose checker first runs `script`, with `$NOTES` naming a folder outside the project. */
export function scriptedShop(script: string, more = "", files: Record<string, string> = {}) {
  const notes = makeProject();
  const check = `NOTES=${notes.root}\n${script}\nexec ty check src\n`;
  const project = shop("sh check.sh", `checker = "ty"\n${more}`, { "check.sh": check, ...files });
  const note = (name: string) => (existsSync(join(notes.root, name)) ? notes.read(name).trim().split("\n") : []);
  const untilNoted = (name: string) =>
    vi.waitUntil(() => note(name)[0], { timeout: 60_000, interval: 20 }) as Promise<string>;
  return { project, notes, note, untilNoted };
}

/** Shell that acts only on the last of the shop's mutants. */
export const onLastMutant = (action: string) => `if grep -q 'stock() -> int | None' src/shop.py; then ${action}; fi`;

export function worktreeCount(project: Project): number {
  return project.git("worktree", "list").trim().split("\n").length;
}

export function isRunning(pid: string): boolean {
  const stat = `/proc/${pid}/stat`;
  if (process.platform === "linux") return existsSync(stat) && !/\) Z /.test(readFileSync(stat, "utf8"));
  return execaSync("kill", ["-0", pid], { reject: false }).exitCode === 0;
}

let warmFolder: string | undefined;
afterAll(() => warmFolder && rmSync(warmFolder, { recursive: true }));

/** Puts a cache that already holds the standard library at `path`, which saves each test a cold run of mypy. */
export function warmCache(path: string): void {
  if (warmFolder === undefined) {
    warmFolder = mkdtempSync(join(tmpdir(), "warm-"));
    execaSync("mypy", ["-c", "import sys"], { cwd: warmFolder, env: testEnv });
  }
  cpSync(join(warmFolder, ".mypy_cache"), path, { recursive: true, preserveTimestamps: true });
}

export function warmed(project: Project, cache = ".mypy_cache"): Project {
  warmCache(join(project.root, cache));
  return project;
}
