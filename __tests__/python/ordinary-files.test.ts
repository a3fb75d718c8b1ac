import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { planMutants } from "../../src/planning/plan.ts";
import { openProject } from "../../src/project/project.ts";
import { plan, settingsOf } from "../support/plan.ts";
import { makeProject } from "../support/project.ts";

const SAMPLE = `"""Carts."""
import os

class Cart:
    items: list[int]  # in order

    def add(self, item: int | None, note: str | None = None) -> None:  # pragma: no mutate
        pass

    def find(self, key: "str | bytes") -> int:
        return 0
`;

const summary = ({ mutants }) => mutants.map(({ id, line, mutated, excerpt }) => ({ id, line, mutated, excerpt }));

test.each([
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["lone CRs", SAMPLE.replaceAll("\n", "\r")],
  ["a BOM", `\uFEFF${SAMPLE}`],
  ["tabs", SAMPLE.replaceAll("    ", "\t")],
  ["form feeds", SAMPLE.replace("\nclass", "\f\n\fclass")],
  ["no final newline", SAMPLE.trimEnd()],
  ["non-ASCII text", SAMPLE.replace("Carts", "Корзины 🛒\u2028")],
])("a file with %s gives the same mutants", async (_, source) => {
  const clean = await plan(SAMPLE);
  expect(clean.mutants).toHaveLength(5);
  expect(summary(await plan(source))).toEqual(summary(clean));
});

test("non-ASCII names and emoji before an annotation do not shift it", async () => {
  const { sources } = await plan('def größe(a="🛒", ñ: "Ünï | None" = None): ...');
  expect(sources).toEqual(['def größe(a="🛒", ñ: "Ünï" = None): ...']);
});

describe("valid Python that the grammar gets wrong", () => {
  const around = (code: string) =>
    `before: int | None\n${code}\nclass B:\n    after: str | None\n    quiet: int  # type: ignore\n`;

  test.each([
    "class A[T = int, *Ts = *tuple[int, ...], **P = [int]]: ...",
    "def f[T: int = bool](): ...",
    "type X[T = int] = list[T]",
    "x = *[1], 2",
    "def f():\n    return *[1], 2",
    "def f():\n    x = (1 +\n  2)",
    "class C:\n    @property\n# note\n    def f(self): ...",
    `type X[T = int] = T\ns = f"{d["a#"]:'>{w}} {{" + t'{x!r}' + """a\n"b" # c"""`,
    "try: ...\nexcept A, B: ...\nmatch x:\n    case [1, *_]: ...",
    "type(x).a = 1",
  ])("costs nothing: %j", async (code) => {
    const { mutated, skipped } = await plan(around(code));
    expect({ mutated, skipped }).toEqual({ mutated: ["int", "str"], skipped: [] });
  });

  test("a function with a type parameter default is mutated", async () => {
    expect((await plan("def f[T = int](\n  x: T | None,  # why\n): ...")).mutated).toEqual(["T"]);
  });

  test.each([
    "x: A[:, 1]",
    "x: A[1:]",
    "type X = A[1:]",
    "x: A[int][str]",
    "x: A[int](3)",
    "x: A[int] & B",
    "x: list[int] or None",
    "def f(*a: *t.Tuple[int]): ...",
  ])("costs one statement, which is named: %j", async (code) => {
    const { mutated, skipped } = await plan(around(code));
    expect(mutated).toEqual(["int", "str"]);
    expect(skipped).toEqual([{ file: "src/m.py", line: 2, reason: expect.stringContaining("rest of the file") }]);
  });
});

test.each([
  ["def f(:\n    pass", 2],
  ["y = (1,\nz: int", 2],
  ["y = 'open", 2],
  ["if y\n    pass", 2],
  ['print "text"', 2],
  ["def f():\nreturn 1", 2],
  ["y = 1\n    z = 2", 3],
  ["<<<<<<< HEAD\ny = 1\n=======", 2],
])("a file with the syntax error %j is named and skipped", async (code, line) => {
  const { mutants, skipped } = await plan({ "src/bad.py": `x: int | None\n${code}\n`, "src/good.py": "x: int | None" });
  expect(mutants.map(({ file }) => file)).toEqual(["src/good.py"]);
  expect(skipped).toEqual([{ file: "src/bad.py", line, reason: expect.stringContaining("syntax error") }]);
});

test.each([
  ["Latin-1", Buffer.from("# coding: latin-1\nx: int  # é\n", "latin1")],
  ["UTF-16", Buffer.from("\uFEFFx: int\n", "utf16le")],
  ["UTF-16 with no BOM", Buffer.from("x: int\n", "utf16le")],
])("a %s file is named and skipped", async (_, bytes) => {
  const { mutants, skipped } = await plan({ "src/m.py": bytes });
  expect(mutants).toEqual([]);
  expect(skipped).toEqual([{ file: "src/m.py", reason: expect.stringContaining("not UTF-8") }]);
});

test.skipIf(process.platform === "win32")("nothing is mutated through a symlink", async () => {
  const outside = makeProject({ "lib/far.py": "x: int" });
  const { root } = makeProject({ "src/real.py": "x: int" });
  symlinkSync(join(outside.root, "lib/far.py"), join(root, "src/far.py"));
  symlinkSync(join(outside.root, "lib"), join(root, "linked"));
  symlinkSync("real.py", join(root, "src/twin.py"));
  symlinkSync("gone.py", join(root, "src/dangling.py"));
  const settings = settingsOf(root, { modulePaths: ["src", "linked"] });
  const { results } = await planMutants(await openProject(settings), settings, { scope: "all" });
  expect(results.mutants.map(({ file }) => file)).toEqual(["src/real.py"]);
  expect(results.skipped.map(({ file, reason }) => [file, /leaves the project/.test(reason)])).toEqual([
    ["linked/far.py", true],
    ["src/far.py", true],
    ["src/twin.py", false],
  ]);
});
