import { join } from "node:path";
import { expect, test } from "vitest";
import { changeOf } from "../../../src/checkers/pyright/change.ts";
import { excerptOf } from "../../../src/checkers/pyright/excerpt.ts";
import { outlineOf } from "../../../src/checkers/pyright/outline.ts";
import { Program } from "../../../src/checkers/pyright/program.ts";
import { loadParser } from "../../../src/python/parser.ts";
import { makeProject } from "../../support/project.ts";

const parser = await loadParser();
const LIBRARY =
  "import os\nclass Box:\n    def size(self) -> list[int]:\n        local: int = 1\n        return [local]\n";
const CALLER = "def f(box) -> None:\n    box.size()\n";

/** The files that must be checked after a change of `size`, or "all". */
function reach(other: string, changed = LIBRARY.replace("list[int]", "list[int] | None")) {
  const { root } = makeProject({ "library.py": LIBRARY, "other.py": other, "builtins.pyi": "" });
  const program = new Program(root, [join(root, "library.py"), join(root, "other.py")], parser);
  program.index([join(root, "builtins.pyi")]);
  const confinement = program.confinement(changeOf(LIBRARY, program.outline(program.checked[0]), changed));
  return confinement ? [...confinement].map(({ file }) => file) : "all";
}

test("a change of a signature stays with the files that name it, and one inside a body with its own", () => {
  expect(reach("x = 1\n")).toEqual(["library.py"]);
  expect(reach(`from library import size\n__all__ = ["size"]\n${CALLER}`)).toEqual(["library.py", "other.py"]);
  expect(reach("x = size\n", LIBRARY.replace("local: int", "local: str"))).toEqual([]);
});

test.each([
  ["a docstring and a comment", 'def f():\n    """The size."""\n    return 1  # size\n', []],
  ["a parameter's name", "def f(size: int) -> None: ...\n", ["other.py"]],
  ["a property's setter", "class A:\n    @size.setter\n    def size(self, n: int) -> None: ...\n", ["other.py"]],
  ["a module's last statement", "x = 1\nif __name__ == '__main__':\n    print(Box().size())\n", ["other.py"]],
])("%s carries no change further", (_, other, files) => {
  expect(reach(other)).toEqual(["library.py", ...files]);
});

test.each([
  ["a statement before a definition", "assert Box().size()\nx = 1\n"],
  ["a type comment", "x = []  # type: list[size]\n"],
  ["a decorator", "@size\ndef f() -> None: ...\n"],
  ["an inherited parameter type", "class A(Box):\n    def size(self, n) -> None:\n        self.n = n\n"],
  ["an alias", "length = Box.size\n"],
  ["a renaming import", "from library import size as length\n"],
  ["an inferred return type", "def f(box):\n    return box.size()\n"],
  ["an inferred attribute", "class A:\n    def f(this, box) -> None:\n        _, this.n = 1, box.size()\n"],
  ["a global", "def f(box) -> None:\n    global n\n    n = box.size()\n"],
  ["a default value", "def f(n=Box().size()) -> None: ...\n"],
  ["a protocol", "class P(typing.Protocol):\n    def size(self) -> int: ...\n"],
  ["a renamed Protocol", "from typing import Protocol as P\n"],
  ["inferred variance", "class A[T]:\n    def size(self) -> T: ...\n"],
  ["text that does not parse", "def f(:\n    size\n"],
])("%s can carry a change anywhere", (_, other) => {
  expect(reach(other)).toBe("all");
});

test("a class is compared on a method only where two of its bases can bring one", () => {
  const inherits = (bases: string) => outlineOf(parser, `class A(${bases}): ...\n`).hasMultipleInheritance;
  expect(["B, C[T]", "B, t.Generic[T]", "B, metaclass=M"].map(inherits)).toEqual([true, false, false]);
});

test("an added import matters only beside a star import", () => {
  const changed = LIBRARY.replace("os\n", "os\nfrom typing import Sequence\n").replace("list[", "Sequence[");
  expect(reach("", changed)).toEqual(["library.py"]);
  expect(reach("from library import *\n", changed)).toBe("all");
});

test.each(["\n", "\r\n"])("an excerpt keeps its line numbers and all that others can see, with %j", (newline) => {
  const lines = (text: string) => text.replaceAll("\n", newline);
  const kept = `${CALLER}def inferred():\n    return 1\nasync def stream() -> object:\n    yield 1\ndef stub() -> int:\n    ...\n`;
  const original = lines(`def other() -> int:\n\tx = 1\n\treturn x\n${kept}${LIBRARY}`);
  const changed = lines("import sys\n") + original.replace("list[int]", "list[str]");
  const outline = outlineOf(parser, original);
  const { name, hunks } = changeOf(original, outline, changed);
  expect(excerptOf(changed, outline, name, hunks).text).toBe(
    changed.replace(lines("\tx = 1\n\treturn x\n"), "\traise\n\n"),
  );
});
