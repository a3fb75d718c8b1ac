import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  isRunning,
  onLastMutant,
  SHOP,
  SHOP_VERDICTS,
  scriptedShop,
  shop,
  verdicts,
  worktreeCount,
} from "../support/shop.ts";

const HOLD =
  'echo $$ >> "$NOTES/held"; pwd > "$NOTES/folder"; until [ -e "$NOTES/go" ] || [ ! -d "$NOTES" ]; do sleep 0.1; done';

/** A run whose checker waits, on the last mutant, to be released. */
async function heldRun(...args: string[]) {
  const { project, notes, untilNoted } = scriptedShop(onLastMutant(HOLD));
  const run = project.cli(["run", ...args]);
  onTestFinished(() => void run.kill("SIGTERM"));
  const folder = await untilNoted("folder");
  return { project, run, folder, checker: await untilNoted("held"), release: () => notes.write({ go: "" }) };
}

test.each([
  ["SIGINT", "1", 130],
  ["SIGTERM", "2", 143],
] as const)("%s with %s job(s) stops the checker, cleans up and saves; exec resumes", async (signal, jobs, code) => {
  const { project, run, folder, checker, release } = await heldRun("--jobs", jobs);
  await vi.waitUntil(
    () => verdicts(project)[1]?.endsWith("killed") && verdicts(project)[0]?.endsWith("killed"),
    60_000,
  );
  run.kill(signal);
  expect((await run).exitCode).toBe(code);
  expect(isRunning(checker)).toBe(false);
  expect(project.read("src/shop.py")).toBe(SHOP);
  expect(existsSync(folder)).toBe(jobs === "1");
  expect(worktreeCount(project)).toBe(1);
  expect(verdicts(project)).toEqual([...SHOP_VERDICTS.slice(0, 2), "5 int | None pending"]);

  release();
  expect((await project.cli(["exec"])).all).toContain("Judged 1 of 1");
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});

test("a signal during the copy of a large cache leaves nothing behind", async () => {
  const { project, notes } = scriptedShop("");
  const cache = Array.from({ length: 3000 }, (_, index) => [`.mypy_cache/${index}`, ""]);
  project.write({ "typemut.toml": '[typemut]\ntest-command = "sh check.sh"\nchecker = "mypy"\n' }).commit();
  project.write(Object.fromEntries(cache));
  const run = project.cli(["run", "--jobs", "2"], { TMPDIR: notes.root });
  const worktree = () => /^worktree (.*typemut-.*)$/m.exec(project.git("worktree", "list", "--porcelain"))?.[1];
  const folder = await vi.waitUntil(() => existsSync(join(project.root, ".git/worktrees")) && worktree(), 60_000);
  await vi.waitUntil(() => existsSync(join(folder, ".mypy_cache")), { timeout: 60_000, interval: 5 });
  run.kill("SIGTERM");
  expect((await run).exitCode).toBe(143);
  expect(readdirSync(notes.root)).toEqual([]);
  expect(worktreeCount(project)).toBe(1);
});

test("after SIGKILL, even a report restores the file", async () => {
  const { project, run } = await heldRun();
  run.kill("SIGKILL");
  await run;
  expect(project.read("src/shop.py")).not.toBe(SHOP);
  expect((await project.cli(["report"])).all).toContain("Restored src/shop.py");
  expect(project.read("src/shop.py")).toBe(SHOP);
});

test("after SIGKILL, an edit made since is kept, and the original is saved beside it", async () => {
  const { project, run } = await heldRun();
  run.kill("SIGKILL");
  await run;
  const edited = `${project.read("src/shop.py")}# mine\n`;
  const { all } = await project.write({ "src/shop.py": edited }).cli(["init"]);
  expect(project.read("src/shop.py")).toBe(edited);
  expect(project.read(/\.typemut\/originals\/\S+\.txt/.exec(all)?.[0])).toBe(SHOP);
});

test("after SIGKILL, the next command clears our worktrees and none of the user's", async () => {
  const { project, run, folder } = await heldRun("--jobs", "2");
  run.kill("SIGKILL");
  await run;
  project.git("worktree", "add", "--detach", "unmounted");
  rmSync(join(project.root, "unmounted"), { recursive: true });
  await project.cli(["init"]);
  expect(existsSync(folder)).toBe(false);
  expect(project.git("worktree", "list")).toMatch(/^[^\n]+\n[^\n]+unmounted[^\n]+\n$/);
});

test("an edit during the run is kept, and stops the run", async () => {
  const { project, run, release } = await heldRun();
  project.write({ "src/shop.py": "# mine\n" });
  release();
  expect(await run).toMatchObject({ exitCode: 2, all: expect.stringContaining("was edited while it held a mutant") });
  expect(project.read("src/shop.py")).toBe("# mine\n");
});

test("a second run waits for the first, and a report disturbs neither", async () => {
  const { project, run, release } = await heldRun();
  const mutated = project.read("src/shop.py");
  await project.cli(["report"]);
  expect(project.read("src/shop.py")).toBe(mutated);

  const second = project.cli(["run", "--results", ".typemut/second.json"]);
  await new Promise((waiting) => second.stderr.on("data", (text) => /Waiting/.test(text) && waiting(true)));
  release();
  expect([(await run).exitCode, (await second).exitCode]).toEqual([0, 0]);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  expect(project.results(".typemut/second.json").mutants).toEqual(project.results().mutants);
});

test("exec refuses results whose source has changed", async () => {
  const project = shop();
  await project.cli(["init"]);
  const { exitCode, all } = await project.write({ "src/shop.py": `\n${SHOP}` }).cli(["exec"]);
  expect([exitCode, all]).toEqual([2, expect.stringMatching(/stale.*src\/shop\.py/s)]);
  expect(project.read("src/shop.py")).toBe(`\n${SHOP}`);
});

test("max-duration starts no more mutants, and says how many are left", async () => {
  const { project } = scriptedShop("sleep 1.1");
  const { exitCode, all } = await project.cli(["run", "--max-duration", "1"]);
  expect([exitCode, all]).toEqual([1, expect.stringContaining("setting up the checker alone: 3 mutant(s) are left")]);
});
