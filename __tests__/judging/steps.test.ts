import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { makeProject, testEnv } from "../support/project.ts";
import { config, SHOP, SHOP_VERDICTS, shop, verdicts } from "../support/shop.ts";

async function run(project, ...flags: string[]) {
  const { exitCode, all } = await project.cli(["run", ...flags]);
  expect(exitCode, all).toBe(0);
  return all;
}

describe("a command of several lines", () => {
  const two = (command: string, files = {}) =>
    makeProject({ "src/a/shop.py": SHOP, "src/b/shop.py": SHOP, ...config(command), ...files });

  test.each(["source env.sh\nty check $FIRST\nty check src/b", "ty check src/a >/dev/null\nty check src/b >/dev/null"])(
    "fails where any line does: %j",
    async (command) => {
      const project = two(command, { "env.sh": "export FIRST=src/a\n" });
      await run(project);
      expect(verdicts(project)).toEqual([...SHOP_VERDICTS, ...SHOP_VERDICTS]);
    },
  );

  test.each(["ty check src/a\nty check src/b", "true && (cd src/a && ty check .) && (cd src/b && ty check .)"])(
    "makes every call although the first has known errors: %j",
    async (command) => {
      const project = two(command, { "src/a/known.py": "len(1)\n" });
      await run(project, "--allow-baseline-errors");
      expect(verdicts(project)).toEqual([...SHOP_VERDICTS, ...SHOP_VERDICTS]);
    },
  );

  test("with a line that fails on any source still works, with a warning", async () => {
    const project = shop("mkdir made; ty check src >/dev/null");
    expect(await run(project)).toContain("A line of test-command fails on the unmutated project");
    expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  });
});

test.each([
  ["ruff check -q --select F src && ty check src", "survived"],
  ["ruff check -q --select F src || exit 1; ty check src", "error"],
])("the linter in %s kills nothing", async (command, status) => {
  const source =
    "from typing import Optional\n\n\ndef f(x: Optional[int]) -> None: ...\n\n\ndef g() -> int: return 1\n\n\ng() + 1\n";
  const project = shop(command, "", { "src/shop.py": source });
  await run(project);
  expect(verdicts(project)).toEqual([`4 int ${status}`, expect.stringMatching(/^7 .* killed$/)]);
});

test.each(["auto", "command"])("a known error excuses only one in its own place, with engine %s", async (engine) => {
  // Without None, `second` mends one error and causes another two lines on. `third` only rewords one.
  const source = `from typing import assert_type
def f(second: int | None, third: list[int] | None) -> None:
    assert_type(second, int)
    third.nothing
    assert_type(second, int | None)
`;
  const project = shop("ty check src", "", { "src/shop.py": source });
  await run(project, "--allow-baseline-errors", "--engine", engine);
  expect(verdicts(project)).toEqual(expect.arrayContaining(["2 int killed", "2 list[int] survived"]));
});

test("basedpyright's own baseline is left as it was, and an error of it that moves is no kill", async () => {
  const project = makeProject({
    "src/shop.py":
      "def f(a: int | None) -> str: return 1\n\ndef g(b: int | None) -> str:\n    return str(b + 1)\ng(None)\n",
    "pyproject.toml": '[tool.basedpyright]\ntypeCheckingMode = "standard"\n',
    "typemut.toml": "[typemut.operators]\nadd-optional = false\n",
  });
  execaSync("basedpyright", ["--writebaseline"], { cwd: project.root, env: testEnv, reject: false });
  const file = ".basedpyright/baseline.json";
  const before = project.read(file);
  await run(project);
  expect(verdicts(project)).toEqual(["1 int survived", "3 int killed"]);
  expect(project.read(file)).toEqual(before);
});
