import { chmodSync, existsSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { config, isRunning, onLastMutant, SHOP, SHOP_VERDICTS, scriptedShop, shop, verdicts } from "../support/shop.ts";

test("one job needs no git, and restores bytes, mode and mtime", async () => {
  const source = `\uFEFF${SHOP.replaceAll("\n", "\r\n")}`;
  const project = makeProject({ "src/shop.py": source, ...config("ty check src") });
  const path = join(project.root, "src/shop.py");
  chmodSync(path, 0o755);
  const before = statSync(path);
  expect((await project.cli(["run"])).exitCode).toBe(0);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  expect(project.read("src/shop.py")).toBe(source);
  expect(statSync(path).mode).toBe(before.mode);
  expect(statSync(path).mtimeMs).toBeCloseTo(before.mtimeMs, 1);
});

test("a failing baseline stops the run with its errors, and judges nothing", async () => {
  const project = shop("ty check src", "", { "src/bad.py": 'x: int = "a"  # pragma: no mutate\n' });
  const { exitCode, all } = await project.cli(["run", "--jobs", "2"]);
  expect(exitCode).toBe(2);
  expect(all).toMatch(/baseline failed.*src\/bad\.py:1: .*--allow-baseline-errors/s);
  expect(verdicts(project).every((verdict) => verdict.endsWith("pending"))).toBe(true);
});

test.each(["1", "2"])("with known errors only new ones kill, though an import moves them (%s jobs)", async (jobs) => {
  const source =
    "def size(items: list[int]) -> None:\n    len(items)\n\n\nsize([1]).nothing\n\n\ndef f(x: int | None) -> None: ...\n\n\nf(None)\n";
  const project = shop("ty check src", "", { "src/shop.py": source });
  await project.cli(["run", "--allow-baseline-errors", "--jobs", jobs]);
  expect(verdicts(project)).toEqual(["1 Sequence[int] survived", "8 int killed"]);
});

test("known errors cannot be set aside where only the exit code speaks", async () => {
  const { exitCode, all } = await shop("exit 1").cli(["run", "--allow-baseline-errors"]);
  expect([exitCode, all]).toEqual([2, expect.stringContaining("no error that allow-baseline-errors could set aside")]);
});

test("a missing checker is an error that says how to install it", async () => {
  const { exitCode, all } = await shop("no-such-folder/mypy src").cli(["run", "--jobs", "2"]);
  expect([exitCode, all]).toEqual([2, expect.stringMatching(/install/)]);
});

test("a checker that prints nothing is judged by its exit code", async () => {
  const project = shop("ty check src >/dev/null 2>&1", 'checker = "generic"');
  await project.cli(["run", "--jobs", "2"]);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});

test("a crash is an error, not a kill", async () => {
  const { project } = scriptedShop(onLastMutant("kill -SEGV $$"));
  await project.cli(["run"]);
  expect(verdicts(project).at(-1)).toBe("5 int | None error");
});

test("a failure made only of undefined names is an error, not a kill", async () => {
  const { project } = scriptedShop(onLastMutant('echo nowhere > "$NOTES/x.py"; exec ty check "$NOTES/x.py"'));
  await project.cli(["run"]);
  expect(project.results().mutants.at(-1)).toMatchObject({ status: "error", note: expect.stringContaining("nowhere") });
});

test("a timeout ends all that the command started, and the baseline is not held to it", async () => {
  const slowBaseline = 'if [ ! -e "$NOTES/begun" ]; then touch "$NOTES/begun"; sleep 3.2; fi';
  const hang = onLastMutant('sleep 600 & echo $! > "$NOTES/child"; wait');
  const { project, note } = scriptedShop(`${slowBaseline}\n${hang}`, "timeout = 3");
  await project.cli(["run"]);
  expect(verdicts(project)).toEqual([...SHOP_VERDICTS.slice(0, 2), "5 int | None timeout"]);
  expect(note("child").map(isRunning)).toEqual([false]);
});

test("tokens, inputs and the runner's command files do not reach the checker", async () => {
  const { project, notes } = scriptedShop('env >> "$NOTES/env"');
  const secret = "made-up-secret";
  const names = ["GH_TOKEN", "NPM_TOKEN", "INPUT_BASE", "ACTIONS_RUNTIME_TOKEN", "GITHUB_ENV", "GITHUB_STEP_SUMMARY"];
  const env = { ...Object.fromEntries(names.map((name) => [name, `${secret}-${name}`])), GITHUB_TOKEN: "a-fake-token" };
  await project.cli(["run", "--jobs", "2", "--incremental"], { ...env, REMOTE: "x:a-fake-token@", KEPT: "yes" });
  expect(notes.read("env")).toContain("KEPT=yes");
  expect(notes.read("env")).not.toMatch(/made-up-secret|a-fake-token/);
});

test("a file that has become a symlink out of the project is not written through", async () => {
  const outside = makeProject();
  const project = shop();
  await project.cli(["init"]);
  renameSync(join(project.root, "src"), join(outside.root, "src"));
  symlinkSync(join(outside.root, "src"), join(project.root, "src"));
  const before = statSync(join(outside.root, "src/shop.py")).ctimeMs;
  await project.cli(["exec"]);
  expect(project.results().mutants.map(({ status }) => status)).toEqual(["unchecked", "unchecked", "unchecked"]);
  expect(statSync(join(outside.root, "src/shop.py")).ctimeMs).toBe(before);
});

test("with no mutants, no checker is started", async () => {
  const { project, note } = scriptedShop('echo run >> "$NOTES/runs"', "", { "src/shop.py": "x = 1\n" });
  expect((await project.cli(["run", "--jobs", "2"])).exitCode).toBe(0);
  expect(note("runs")).toEqual([]);
});

test("a mutant is judged again if an editor saves the original while it is checked", async () => {
  const save = 'if grep -q "code: int)" src/shop.py && mkdir "$NOTES/saved"; then cp "$NOTES/shop.py" src; fi';
  const { project, notes } = scriptedShop(save);
  notes.write({ "shop.py": SHOP });
  await project.cli(["run"]);
  expect([verdicts(project), existsSync(join(notes.root, "saved"))]).toEqual([SHOP_VERDICTS, true]);
});

test("a baseline that fails mostly on imports says that dependencies are missing", async () => {
  const { all } = await shop("ty check src", "", { "src/app.py": "import absent\n" }).cli(["run"]);
  expect(all).toContain("dependencies are missing");
});

test("a library that is installed but has no types is not called missing", async () => {
  const { all } = await shop("mypy src/app.py", "", { "src/app.py": "import nodeenv\nimport yaml\n" }).cli(["run"]);
  expect(all).toMatch(/Skipping analyzing "nodeenv".*--allow-baseline-errors/s);
  expect(all).not.toContain("dependencies are missing");
});
