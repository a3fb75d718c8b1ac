import { expect, test } from "vitest";
import { commonErrorWarning } from "../../src/judging/common-error.ts";
import { SHOP, SHOP_VERDICTS, scriptedShop, shop, verdicts, warmed } from "../support/shop.ts";

const PLACES = `import sys


def untyped():
    local: int = 1


class Cart:
    def __init__(self):
        self.size: int = 1


def typed() -> None:
    local: str = ""


if sys.platform == "os2":

    def other_platform() -> bytes:
        return b""
`;

test.each(["auto", "command"])("what mypy does not look at is unchecked (engine %s)", async (engine) => {
  const project = warmed(shop("mypy src", "", { "src/shop.py": PLACES }));
  await project.cli(["run", "--engine", engine]);
  expect(verdicts(project)).toEqual([
    "5 int | None unchecked",
    "10 int | None unchecked",
    "14 str | None survived",
    "19 bytes | None unchecked",
  ]);
});

test("files that the checker never reads are unchecked without a run for each mutant", async () => {
  const files = { "lib/a.py": SHOP, "lib/b.py": SHOP };
  const { project, note } = scriptedShop('cat lib/a.py >> "$NOTES/seen"', 'module-path = ["lib", "src"]', files);
  const { stdout } = await project.cli(["run"]);
  expect(verdicts(project).map((verdict) => verdict.split(" ").at(-1))).toEqual([
    ...Array(6).fill("unchecked"),
    ...["killed", "killed", "survived"],
  ]);
  expect(stdout).toContain("never reads lib/a.py, lib/b.py, so the mutants there are unchecked");
  expect(note("seen")).not.toContain("def stock() -> int | None:");
});

test("a file whose errors are hidden keeps the kills that its callers prove", async () => {
  const files = { "use.py": "from src.shop import stock\n\nstock() + 1\n" };
  const project = warmed(shop("mypy --follow-imports=silent use.py", "", files));
  const { all } = await project.cli(["run", "--engine", "command"]);
  expect(verdicts(project)).toEqual(["1 int unchecked", "1 int | None unchecked", "5 int | None killed"]);
  expect(all).toContain("never reads src/shop.py for errors of its own");
});

const EVALUATED = `from typing import Generic, TypeVar

T = TypeVar("T")


class Box(Generic[T]):
    def size(self) -> "int":
        return 1
`;

test("probes do not crash a plugin that imports the project, as the one for Django does", async () => {
  const plugin = `import runpy
from mypy.plugin import Plugin

def plugin(version):
    try:
        runpy.run_path("src/shop.py")
    except Exception:
        open("crashed", "w").close()
        raise
    return Plugin
`;
  const files = { "src/shop.py": EVALUATED, "importing.py": plugin, "mypy.ini": "[mypy]\nplugins = importing.py\n" };
  const project = shop("mypy src", "", files);
  await project.cli(["run", "--engine", "command"]);
  expect(project.results().mutants.map(({ status }) => status)).toEqual(["survived", "survived", "survived"]);
  expect(project.git("status", "--short")).not.toContain("crashed");
});

test.each(["pyright src", "basedpyright --level error src", "ty check src", "pyrefly check src"])(
  "%s reports the probes of a TypeVar and of a quoted annotation",
  async (command) => {
    const project = shop(command, "", { "src/shop.py": EVALUATED, "pyrefly.toml": "" });
    await project.cli(["run"]);
    expect(project.results().mutants.map(({ status }) => status)).toEqual(["survived", "survived", "survived"]);
  },
);

test("a probe that fails one step of a chain does not hide those of the next", async () => {
  const project = shop("ty check src/a.py && ty check src/shop.py", "", { "src/a.py": SHOP });
  await project.cli(["run"]);
  expect(verdicts(project)).toEqual([...SHOP_VERDICTS, ...SHOP_VERDICTS]);
});

test("kills that nearly all show in one other file get a warning, under its name in the project", async () => {
  const names = [..."abcdefghij"];
  const files = {
    "src/shop.py": names.map((name) => `def ${name}() -> int:\n    return 1\n`).join(""),
    "src/use.py": `import shop\n${names.map((name) => `shop.${name}() + 1\n`).join("")}`,
  };
  // Run from elsewhere, ty prints absolute paths, as pyright always does.
  const project = shop('here=$PWD; cd /usr && ty check --project "$here" "$here/src"', "", files);
  const { stderr } = await project.cli(["run", "--jobs", "2"]);
  expect(stderr).toMatch(/10 of 10 kills have errors in src\/use\.py.*environment is the likely cause/);
});

test.each([
  [9, 0, false],
  [9, 1, true],
  [17, 2, false],
])("with %i kills elsewhere and %i in their own file, the warning is given: %s", (elsewhere, own, warns) => {
  const kill = (file: string) => ({ status: "killed", file: "a.py", errors: [{ file }, { file }] });
  const kills = [...Array(elsewhere).fill(kill("b.py")), ...Array(own).fill(kill("a.py"))];
  expect(commonErrorWarning(kills) !== undefined).toBe(warns);
});
