import { expect, test } from "vitest";
import { subjectOf } from "../../src/cli/subject.ts";
import { judged } from "../support/judged.ts";
import { makeProject } from "../support/project.ts";

const CART = `from typing import Any


def price() -> int | None:
    return 1


def stock() -> int:
    return 1


def _label(width: int | None) -> None:
    print(width)


def use(value: Any) -> None:
    _label(value)
    print(stock() + 1)
`;

test("a run on one path checks the whole project, and its results are printed in each format and explained", async () => {
  const gone = { file: "src/other.py", operator: "AddOptional", original: "int", mutated: "int | None", source: "old" };
  const project = makeProject({
    "ty.toml": "",
    "src/cart.py": CART,
    "src/other.py": "from cart import price\n\nlimit: int = 1\n",
    "tests/test_cart.py": "x: int = 1\n",
    "accepted.json": JSON.stringify([gone]),
  });
  const run = await project.cli(["run", "./src/cart.py", "tests/", "--format", "json"]);
  expect(JSON.parse(run.stdout)).toEqual({
    version: 1,
    findings: [expect.objectContaining({ rule: "unused-member", file: "src/cart.py", line: 4, column: 16 })],
  });
  expect(Object.keys(project.results().files)).toEqual(["src/cart.py"]);
  expect(project.results().checker.command).not.toContain("cart");

  const printed = async (...args: string[]) => (await project.cli(args)).stdout;
  expect(await printed("report", "--test-command", "ty check")).toMatch(
    /^src\/cart.py:4:16 unused-member\n.*\nNext: typemut-action fix --test-command 'ty check' src\/cart.py tests$/s,
  );
  expect(await printed("report", "--format", "github")).toMatch(/^::warning file=src\/cart.py,line=4,[^\n]*$/);
  expect(JSON.parse(await printed("report", "--format", "sarif")).runs[0].results).toHaveLength(1);
  expect(await printed("show", "./src/cart.py:8")).toMatch(/killed: `int` → `int \| None`\n +src\/cart.py:18: /);
  expect(await printed("show", "src/cart.py:12:19")).toMatch(/survived: .*no finding: .*src\/cart.py:17/s);

  await project.cli(["report", "--baseline", "accepted.json", "--update-baseline"]);
  expect(JSON.parse(project.read("accepted.json"))).toContainEqual(gone);
});

test("paths that are not to be mutated are said so once, and are no error", async () => {
  const project = makeProject({ "src/a.py": "", "tests/test_a.py": "x: int = 1\n" });
  const { exitCode, all } = await project.cli(["run", "tests/test_a.py"]);
  expect([exitCode, all.match(/Nothing to mutate: the Python files in tests\/test_a.py/g).length]).toEqual([0, 1]);
});

test.each([
  [["run", "src/nothing.py"], /"src\/nothing.py" does not exist/],
  [["init", "docs"], /"docs" holds no Python file/],
  [["-C", "docs", "fix", "../src"], /"..\/src" lies outside the project/],
  [["fix", "--diff", "--format", "json"], /cannot go with --format json/],
  [["fix", "--rule", "unused"], /--rule must be .*unused-member/],
])("%j exits 2 and says why", async (args, message) => {
  const { exitCode, stdout, stderr } = await makeProject({ "src/a.py": "", "docs/a.md": "" }).cli(args);
  expect([exitCode, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
});

test("show takes an id, its start, or any line of an annotation, and else names the nearest places", async () => {
  const { results } = await judged("def f() -> list[\n    int\n    | None\n]: ...\nx: str = 1\n", [
    "list[\n    int\n]",
  ]);
  const subject = (wanted: string) => subjectOf(wanted, results, (path) => path);
  const [finding] = results.findings;
  const whole = { findings: [finding], mutants: results.mutants.filter(({ id }) => finding.mutants.includes(id)) };
  for (const wanted of [finding.id, finding.mutants[0].slice(0, 8)]) {
    expect(subject(wanted)).toEqual(whole);
  }
  expect(subject("src/shop.py:3")).toEqual({ ...whole, mutants: results.mutants.filter(({ line }) => line === 1) });
  expect(() => subject("src/shop.py:9")).toThrow("The nearest places are src/shop.py:5");
  expect(() => subject("src/other.py:1")).toThrow("nothing in that file");
  expect(() => subject("nonsense")).toThrow('no finding or mutant "nonsense"');
});

test("a later report names the base of the run in the next command", async () => {
  const project = makeProject({ "typemut.toml": '[typemut]\ntest-command = "ty check"\n', "src/a.py": "" }).commit();
  project.write({ "src/a.py": "def _one() -> int | None:\n    return 1\n" });
  await project.cli(["run", "--base", "HEAD"]);
  expect((await project.cli(["report"])).stdout).toMatch(/fix --base HEAD --scope changed-files$/);
});
