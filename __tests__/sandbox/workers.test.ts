import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { inParallel } from "../../src/judging/file-queue.ts";
import { jobsFor } from "../../src/judging/jobs.ts";
import { WorkerPool } from "../../src/judging/worker-pool.ts";
import { makeProject } from "../support/project.ts";
import { config, SHOP, SHOP_VERDICTS, scriptedShop, shop, verdicts, worktreeCount } from "../support/shop.ts";

test("one file's mutants spread over worktrees, which are gone at the end", async () => {
  const { project, note } = scriptedShop('pwd >> "$NOTES/folders"; git ls-files src >> "$NOTES/tracked"');
  await project.cli(["run", "--jobs", "2"]);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  const [first, ...others] = note("folders");
  expect(first).toBe(project.root);
  expect(others).not.toContain(project.root);
  expect([...new Set(others)].map(existsSync)).toEqual([false, false]);
  expect(note("tracked")).toEqual(note("folders").map(() => "src/shop.py"));
  expect(worktreeCount(project)).toBe(1);
  expect(project.git("status", "--porcelain")).toBe("");
});

test("an unclean tree is refused with its files and the ways out", async () => {
  const project = shop().write({ "src/shop.py": `${SHOP}# edited\n`, "new folder/é.txt": "" });
  const { exitCode, all } = await project.cli(["run", "--jobs", "2"]);
  expect(exitCode).toBe(2);
  expect(all).toMatch(/ {2}src\/shop\.py\n {2}new folder\/é\.txt\n.*--allow-dirty.*--jobs 1/);
});

test("a results file of our own, or what installing leaves, does not make the tree unclean", async () => {
  const project = shop().write({ "uv.lock": "", "src/shop.egg-info/PKG-INFO": "" });
  expect((await project.cli(["run", "--jobs", "2", "--results", "out.json"])).exitCode).toBe(0);
});

test("allow-dirty carries untracked files and deletions", async () => {
  const project = shop("ty check src", "", { "src/gone.py": "nowhere\n" });
  rmSync(join(project.root, "src/gone.py"));
  project.write({ "src/use.py": "from shop import stock\n\nstock() + 1\n" });
  await project.cli(["run", "--jobs", "2", "--allow-dirty"]);
  expect(verdicts(project).at(-1)).toBe("5 int | None killed");
});

test("ignored files are missing from a worktree until carry names them", async () => {
  const files = { ".gitignore": "*_pb.py\n", "src/gen/a_pb.py": "A = 1\n", "src/use.py": "from gen.a_pb import A\n" };
  const project = shop("ty check src", "", files);
  const { exitCode, all } = await project.cli(["run", "--jobs", "2"]);
  expect(exitCode).toBe(2);
  expect(all).toMatch(/fails in a worktree.*src\/use\.py:1.*ignored or untracked.*editable install.*absolute paths/s);
  expect(all).toContain('carry = ["src/gen"]');
  expect(worktreeCount(project)).toBe(1);

  project.write(config("ty check src", 'carry = ["src/**/*_pb.py", "nothing"]')).commit();
  expect((await project.cli(["run", "--jobs", "2"])).all).toContain('"nothing" matches no file');
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});

test("the ignored version file that installing writes is there for the workers", async () => {
  const files = {
    ".gitignore": "_version.py\n",
    "src/_version.py": "V = 1\n",
    "src/use.py": "from _version import V\n",
  };
  expect((await shop("ty check src", "", files).cli(["run", "--jobs", "2"])).exitCode).toBe(0);
});

test("where git itself is at fault, the project is not blamed", async () => {
  const { all } = await shop().cli(["run", "--jobs", "2"], { PATH: makeProject().root });
  expect(all).toContain("git was not found");
});

test("without git, two jobs are refused and auto works in place", async () => {
  const project = makeProject({ "src/shop.py": SHOP, ...config("ty check src") });
  expect((await project.cli(["run", "--jobs", "2"])).all).toContain("need a git repository");
  expect((await project.cli(["run", "--jobs", "auto"])).all).toContain("Workers: 1, in place.");
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});

test("the command runs in the project's subfolder, and sees the rest of the repository", async () => {
  const { "typemut.toml": toml } = config("test -e ../shared.txt && ty check src");
  const project = makeProject({ "app/src/shop.py": SHOP, "app/typemut.toml": toml, "shared.txt": "" }).commit();
  await project.cli(["-C", "app", "run", "--jobs", "2", "--results", "../.typemut/results.json"]);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});

test("an absolute symlink into the project leads to the worker's own file", async () => {
  const project = shop("ty check alias/shop.py");
  symlinkSync(join(project.root, "src"), join(project.root, "alias"));
  await project.commit().cli(["run", "--jobs", "2"]);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});

test("inside a git hook, the user's index is left alone", async () => {
  const project = shop();
  const index = project.git("ls-files", "--debug");
  const env = { GIT_DIR: join(project.root, ".git"), GIT_INDEX_FILE: join(project.root, ".git/index") };
  await project.cli(["run", "--jobs", "2"], env);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  expect(project.git("ls-files", "--debug")).toBe(index);
});

async function orderOf(tasks: { file: string; onChangedLine?: boolean }[], workers: number) {
  const order: string[][] = Array.from({ length: workers }, () => []);
  const pool = new WorkerPool(workers);
  await inParallel(tasks, { judge: { workers: async () => workers }, isOver: () => false }, ({ file, onChangedLine }) =>
    pool.use((worker) => setImmediate(order[worker].push(onChangedLine ? file.toUpperCase() : file))),
  );
  return order.map((files) => files.join(""));
}

const tasksOf = (files: string) => [...files].map((file) => ({ file: file.toLowerCase(), onChangedLine: file < "a" }));

test("a file stays with one worker until another is idle", async () => {
  expect(await orderOf(tasksOf("aaaaaabbc"), 2)).toEqual(["aaaaa", "bbca"]);
});

test("mutants on changed lines go first", async () => {
  expect(await orderOf(tasksOf("aAbbB"), 1)).toEqual(["ABbba"]);
});

test("auto is bounded by the cores and by the checker's memory, and is never zero", () => {
  const machine = { cores: 8, freeBytes: 16e9 };
  expect([0.2e9, 2e9, 40e9].map((checkerBytes) => jobsFor(machine, checkerBytes))).toEqual([8, 4, 1]);
});
