import { describe, expect, test } from "vitest";
import { planMutants } from "../../src/planning/plan.ts";
import { openProject } from "../../src/project/project.ts";
import { resultsSchema } from "../../src/results/model.ts";
import { plan, settingsOf } from "../support/plan.ts";
import { makeProject } from "../support/project.ts";

const changed = (path: string, lines: number[], headLine = (line: number): number | undefined => line) => ({
  path,
  changedLines: new Set(lines),
  headLine,
});
const filesOf = ({ mutants }) => [...new Set(mutants.map(({ file }) => file))];

describe("which files", () => {
  test("with no module-path and no src, tests and hidden, ignored and virtualenv folders are left", async () => {
    const names = [
      "app/a.py",
      "app/b.pyi",
      "tests/c.py",
      "app/test_d.py",
      "conftest.py",
      ".tox/e.py",
      "build/f.py",
      "env/g.py",
    ];
    const project = makeProject({
      ...Object.fromEntries(names.map((name) => [name, "x: int"])),
      ".gitignore": "build/",
      "env/pyvenv.cfg": "",
    }).commit();
    const settings = settingsOf(project.root);
    const changes = { files: names.map((name) => changed(name, [1])) };
    for (const scope of ["all", "changed-files"]) {
      expect(filesOf((await planMutants(await openProject(settings), settings, { scope, changes })).results)).toEqual([
        "app/a.py",
        "app/b.pyi",
      ]);
    }
  });

  test("module-path takes folders and files, and excluded-modules crosses slashes", async () => {
    const files = { "a/x.py": "x: int", "a/deep/gen/y.py": "x: int", "one.py": "x: int", "ab/z.py": "x: int" };
    const toml = '[typemut]\nmodule-path = ["a", "one.py"]\nexcluded-modules = ["*/gen/*"]';
    expect(filesOf(await plan(files, { toml }))).toEqual(["a/x.py", "one.py"]);
  });

  test("a module-path that does not exist is an error that names it", async () => {
    await expect(plan("x: int", { modulePaths: ["scr"] })).rejects.toThrow(/module-path "scr" does not exist/);
  });

  test("a change parses only its files and the modules that their names lead to", async () => {
    const files = {
      "src/m.py": "from a import A\nfrom b import f\nx: A",
      "src/a.py": "class A: ...",
      "src/b.py": "",
      "src/c.py": "x: int",
    };
    const { filesParsed } = await plan(files, {
      request: { scope: "changed-files", changes: { files: [changed("src/m.py", [1])] } },
    });
    expect(filesParsed).toEqual(["src/m.py", "src/a.py"]);
  });
});

describe("changes", () => {
  const source = "a: int | None\nb: dict[\n  str, int | None\n]\nc: bytes | None\n";
  const planned = (scope: string, change) =>
    plan(source, { operators: ["RemoveOptional"], request: { scope, changes: { files: [change] } } });

  test("lines are in the head's numbers, and one that only the base branch has is left", async () => {
    const { mutants } = await planned(
      "changed-files",
      changed("src/m.py", [5], (line) => (line > 1 ? line - 1 : undefined)),
    );
    expect(mutants.map(({ line, onChangedLine }) => [line, onChangedLine])).toEqual([
      [1, false],
      [4, true],
    ]);
  });

  test("changed-lines takes an annotation when any of its lines changed", async () => {
    expect((await planned("changed-lines", changed("src/m.py", [3]))).mutants.map(({ line }) => line)).toEqual([2]);
  });

  test.each([
    [[], "no Python file was added or changed"],
    [[changed("tools/x.py", [1])], "outside module-path (src)"],
    [[changed("src/m.py", [2])], "init --explain"],
    [[changed("src/m.py", [1])], "the changed lines have no annotation"],
  ])("an empty plan says why", async (files, reason) => {
    const { results } = await plan("y = 1\nx: int  # type: ignore", {
      request: { scope: "changed-lines", changes: { files } },
    });
    expect(results.plan.emptyReason).toContain(reason);
  });
});

test("ids are unique, and stay while lines around them move", async () => {
  const source = "def f(x: int | None): ...\ndef f(x: int | None): ...\nclass A:\n  x: int | None\n";
  const [before, after] = [await plan(source), await plan(`import os\ndef g(y): ...\n\n${source}`)];
  const ids = before.mutants.map(({ id }) => id);
  expect(new Set(ids).size).toBe(3);
  expect(after.mutants.map(({ id }) => id)).toEqual(ids);
  expect(after.results.plan.id).not.toBe(before.results.plan.id);
  expect(resultsSchema.parse(before.results)).toEqual(before.results);
});

test.skipIf(process.platform === "win32")("git applies the patch of a file with any name", async () => {
  const names = ["a b.py", "ünï.py", 'q"uote.py', "tab\t.py", "new\nline.py", "back\\slash.py", "-x.py"];
  const { mutants, sources, project } = await plan(Object.fromEntries(names.map((name) => [`src/${name}`, "x: int"])));
  expect(mutants).toHaveLength(names.length);
  project.write({ "all.patch": mutants.map(({ patch }) => patch).join("") }).git("apply", "all.patch");
  expect(mutants.map(({ file }) => project.read(file))).toEqual(sources);
});

describe("limits", () => {
  const reasonsOf = async (source: string) => {
    const { skipped, mutants } = await plan(source);
    return { count: mutants.length, reasons: skipped.map(({ reason }) => reason) };
  };
  const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);

  test.each([
    ["Literal", `from typing import Literal\ndef f(x: Literal[${numbers(1000).join(", ")}]): ...`],
    [
      "union",
      `def f(x: ${numbers(3000)
        .map((n) => `A${n}`)
        .join(" | ")}): ...`,
    ],
    [
      "line of parameters",
      `def f(${numbers(1000)
        .map((n) => `a${n}: int | None`)
        .join(", ")}): ...`,
    ],
  ])("a very wide %s gives 100 mutants, and says so once", async (_, source) => {
    expect(await reasonsOf(source)).toEqual({ count: 100, reasons: [expect.stringContaining("limit of 100 mutants")] });
  });

  test.each([
    ["nested more than 50 deep", `x: ${"list[".repeat(5000)}int${"]".repeat(5000)}\ny: int`, 1],
    ["limit of 100000 characters", `x: str = "${"a".repeat(100_000)}"\ny: int`, 1],
    ["limit of 5 MB", `y: int\n${"#".repeat(5_000_000)}`, 0],
  ])("what is %s is skipped", async (reason, source, count) => {
    expect(await reasonsOf(source)).toEqual({ count, reasons: [expect.stringContaining(reason)] });
  });
});

test("the import graph reaches packages, stubs, relative and local imports, and ends on cycles", async () => {
  const { root } = makeProject({
    "tests/test_a.py": "import helper\ndef test():\n  from pkg.sub import a",
    "tests/helper.py": "",
    "src/pkg/__init__.py": "",
    "src/pkg/sub/__init__.py": "",
    "src/pkg/sub/a.py": "from .. import b\nimport member.c",
    "src/pkg/b.py": "from .sub.a import *",
    "src/pkg/b.pyi": "",
    "src/pkg/unused.py": "",
    "libs/member/src/member/c.py": "",
  });
  const graph = (await openProject(settingsOf(root))).imports;
  expect(graph.closureOf(["tests/test_a.py"])).toEqual([
    "libs/member/src/member/c.py",
    "src/pkg/__init__.py",
    "src/pkg/b.py",
    "src/pkg/b.pyi",
    "src/pkg/sub/__init__.py",
    "src/pkg/sub/a.py",
    "tests/helper.py",
    "tests/test_a.py",
  ]);
});
