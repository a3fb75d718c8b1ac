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

/** How far a change of `size` goes. */
function confine(other: string, changed = LIBRARY.replace("list[int]", "list[int] | None")) {
  const { root } = makeProject({ "library.py": LIBRARY, "other.py": other, "builtins.pyi": "" });
  const program = new Program(root, [join(root, "library.py"), join(root, "other.py")], parser);
  program.index([join(root, "builtins.pyi")]);
  const [library] = program.checked;
  return program.confinement(library, changeOf(LIBRARY, program.outline(library), changed));
}

/** The files that must be checked after that change, or "all". */
function reach(other: string, changed?: string) {
  const files = confine(other, changed)?.files;
  return files ? [...files].map(({ file }) => file) : "all";
}

const inClass = (body: string, header = "class A:") => `${header}\n${body.replace(/^(?=.)/gm, "    ")}`;
const inMethod = (body: string) => inClass(inClass(body, "def f(self, box) -> None:"));

test("a change of a signature stays with the files that name it, and one inside a body with its own", () => {
  expect(reach("x = 1\n")).toEqual(["library.py"]);
  expect(reach(`from library import size\n__all__ = ["size"]\n${CALLER}`)).toEqual(["library.py", "other.py"]);
  expect(reach("x = size\n", LIBRARY.replace("local: int", "local: str"))).toEqual([]);
});

test.each([
  ["a docstring and a comment", 'def f():\n    """The size."""\n    return 1  # size\n', []],
  ["a parameter or a module's variable", "size = 1\ndef f(size: int):\n    return size\n", []],
  ["a string", 'class A(Enum):\n    SIZE = "box.size"\n', []],
  ["a property's setter", "class A:\n    @size.setter\n    def size(self, n: int) -> None: ...\n", ["other.py"]],
  ["a module's last statement", "x = 1\nif __name__ == '__main__':\n    print(Box().size())\n", ["other.py"]],
  ["a pattern", "def f(box) -> None:\n    match box:\n        case Box(size=n): ...\n", ["other.py"]],
  ["a local override", "def f() -> None:\n    class A(Box):\n        size = 1\n", ["other.py"]],
  ["a constant attribute", inMethod("box.size()\nself.n = 1\n"), ["other.py"]],
  ["a declared attribute", inMethod("self.n: object = box.size()\n"), ["other.py"]],
  [
    "an attribute that a base declares",
    `class B:\n    n: object\n${inMethod("self.n = box.size()\n").replace("A:", "A(B):")}`,
    ["other.py"],
  ],
])("%s carries no change further", (_, other, files) => {
  expect(reach(other)).toEqual(["library.py", ...files]);
  expect(confine(other).mentions).toEqual([".size"]);
});

test.each([
  ["a decorator", "@Box.size\ndef n() -> None: ...\n"],
  ["a default value", "def n(given=Box().size()) -> None: ...\n"],
  ["an inferred return type", "def n(box):\n    return box.size()\n"],
  ["an alias", "n = Box.size\n"],
  ["an alias in a class", inClass("def size(self) -> int: ...\nn = size\n")],
  ["a renaming import", "size = Box.size\nfrom other import size as n\n"],
  ["a quoted alias", 'Size = Box.size\ndef n(given: "Size") -> None: ...\n'],
  ["a global", "def f(box) -> None:\n    global n\n    n = box.size()\n"],
  ["an inherited parameter type", inClass("def size(self, n) -> None:\n    self.n = n\n", "class A(Box):")],
  ["an inferred attribute", "class A:\n    def f(this, box) -> None:\n        _, this.n = 1, box.size()\n"],
  ["a local variable", inMethod("self.n = lambda: later\nlater = box.size()\n")],
  ["a bare Final", inMethod("self.n: Final = box.size()\n")],
  ["a declared attribute that is read again", inMethod("self.m: object = box.size()\nself.n = self.m\n")],
  [
    "one of two bases of the same name",
    `class B: ...\nclass B:\n    n: object\n${inMethod("self.n = box.size()\n").replace("A:", "A(B):")}`,
  ],
])("%s carries a change on to another name", (_, other) => {
  expect(confine(other).mentions).toContain(".n");
});

test.each([
  ["a statement before a definition", "assert Box().size()\nx = 1\n"],
  ["a type comment", "Size = Box.size\nx = []  # type: list[Size]\n"],
  ["a special method", inClass("def __len__(self):\n    return self.box.size()\n")],
  ["a field", inClass("n = field(default_factory=Box().size)\n", "@dataclass\nclass A:")],
  ["a base", "class A(Box().size()): ...\n"],
  ["positional patterns", inClass('__match_args__ = ("size",)\n', "class A(Box):")],
  ["a protocol", "class P(typing.Protocol):\n    def size(self) -> int: ...\n"],
  ["a renamed Protocol", "from typing import Protocol as P\n"],
  ["inferred variance", "from library import Box\nclass A[T](Box): ...\n"],
  ["text that does not parse", "def f(:\n    size\n"],
])("%s can carry a change anywhere", (_, other) => {
  expect(reach(other)).toBe("all");
});

test.each([
  ["class A(Box, dict[str, int]): ...", true],
  ["class B(library.Box): ...\nclass A(Other, B): ...", true],
  ["B = Box\nclass A(B, Other): ...", true],
  ["class A(base(), Other): ...", true],
  ["def f(B) -> None:\n    class A(B, Other): ...", true],
  ["class A(str, enum.Enum): ...", false],
  ["class A(Box, t.Generic[T], metaclass=M): ...", false],
])("only a class that may inherit the member and has two bases compares it: %j", (source, compares) => {
  expect(reach(`from library import Box\n${source}\n`).includes("other.py")).toBe(compares);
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
  const { hunks } = changeOf(original, outline, changed);
  expect(excerptOf(changed, outline, [".size"], hunks).text).toBe(
    changed.replace(lines("\tx = 1\n\treturn x\n"), "\traise\n\n"),
  );
});
