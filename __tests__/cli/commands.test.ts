import { describe, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

// ty is the quickest real checker, and which checker runs is not the point here.
const CONFIG = '[typemut]\ntest-command = "ty check"\n';
const SHOP = `def price() -> int:
    return 1


def _name(label: str | None) -> None:
    print(label)


_name(str(price() + 1))
`;

const shop = () => makeProject({ "typemut.toml": CONFIG, "src/shop.py": SHOP });
const verdicts = (results) => results.mutants.map(({ mutated, status }) => `${mutated}: ${status}`);

test("init, exec and report hand one results file on", async () => {
  const project = shop();
  expect((await project.cli(["init"])).exitCode).toBe(0);
  expect(verdicts(project.results())).toEqual(["int | None: pending", "str: pending"]);

  const early = await project.cli(["report"]);
  expect([early.exitCode, early.all]).toEqual([1, expect.stringContaining("2 mutant(s) are still pending")]);

  expect((await project.cli(["exec"])).exitCode).toBe(0);
  expect(verdicts(project.results())).toEqual(["int | None: killed", "str: survived"]);
  expect(project.read("src/shop.py")).toBe(SHOP);

  const report = await project.cli(["report"]);
  expect([report.exitCode, report.stdout]).toEqual([0, expect.stringMatching(/src\/shop.py:5.*Score: 50.0%/s)]);

  expect((await project.cli(["html", "-o", "out/page.html"])).exitCode).toBe(0);
  expect(project.read("out/page.html")).toContain("mutation-test-report-app");
});

test("the gates decide the exit code", async () => {
  const project = shop();
  const exitOf = async (...args: string[]) => (await project.cli(args)).exitCode;
  expect(await exitOf("run", "--fail-under", "51")).toBe(1);
  expect(await exitOf("report", "--fail-under", "50")).toBe(0);

  project.write({ "accepted.json": "[]\n" });
  expect(await exitOf("report", "--baseline", "accepted.json")).toBe(1);
  expect(await exitOf("report", "--baseline", "accepted.json", "--update-baseline")).toBe(0);
  expect(await exitOf("report", "--baseline", "accepted.json")).toBe(0);
});

test("shards merge into the whole run, and a missing one is an error", async () => {
  const project = shop();
  for (const index of [1, 2]) {
    const part = ["--shard", `${index}/2`, "--results", `.typemut/${index}.json`];
    // The gate only says which survivors to confirm.
    const { exitCode } = await project.cli(["run", ...part, "--fail-under", "100"]);
    expect(exitCode).toBe(0);
  }
  const whole = await project.cli(["report", "--results", ".typemut/1.json", "--results", ".typemut/2.json"]);
  expect([whole.exitCode, whole.stdout]).toEqual([0, expect.stringContaining("Score: 50.0%")]);
  const half = await project.cli(["report", "--results", ".typemut/1.json"]);
  expect([half.exitCode, half.stderr]).toEqual([2, expect.stringContaining("Shard 2/2 is missing")]);
});

test("--base plans the changed files, or with --scope only the changed lines", async () => {
  const project = shop().write({ "src/other.py": "count: int = 0\n" }).commit();
  project.write({ "src/shop.py": `${SHOP}total: float = 0\n` });
  const planned = async (...args: string[]) => {
    await project.cli(["init", "--base", "main", ...args]);
    return project.results().mutants.map(({ mutated }) => mutated);
  };
  expect(await planned()).toEqual(["int | None", "str", "float | None"]);
  expect(await planned("--scope", "changed-lines")).toEqual(["float | None"]);
});

test("-C names the project, and --explain the rule behind each skipped annotation", async () => {
  const project = makeProject({ "app/src/a.py": "x: int = 0  # pragma: no mutate\n" });
  const { exitCode, stdout } = await project.cli(["-C", "app", "init", "--explain"]);
  expect([exitCode, stdout]).toEqual([
    0,
    expect.stringContaining("src/a.py:1  int  (skip-comments: pragma: no mutate)"),
  ]);
  expect(project.results("app/.typemut/results.json").mutants).toEqual([]);
});

describe("a command that cannot run exits 2 and says why", () => {
  test.each([
    [["frobnicate"], /unknown command/],
    [["exec"], /no results file.*"init"/],
    [["run", "--jobs", "many"], /--jobs must be auto or a whole number/],
    [["init", "--scope", "changed-lines"], /Add --base/],
    [["report", "--update-baseline"], /needs --baseline/],
    [["exec", "--results", "a", "--results", "b"], /takes one --results/],
    [["-C", "nowhere", "init"], /nowhere does not exist/],
  ])("%j", async (args, message) => {
    const { exitCode, stderr } = await shop().cli(args);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

test("from a subfolder, the project's configuration is found; it need not be committed", async () => {
  const project = makeProject({ "src/shop.py": SHOP }).commit().write({ "typemut.toml": CONFIG });
  const { exitCode, all } = await project.cli(["run", "--jobs", "2", "shop.py"], {}, "src");
  expect(exitCode, all).toBe(0);
  expect(project.results().checker.command).toBe("ty check");
});
