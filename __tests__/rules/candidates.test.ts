import { expect, test } from "vitest";
import { judged } from "../support/judged.ts";

const CALLABLE = "from collections.abc import Callable\n";

test.each([
  ["a narrowed return", "def f() -> int | None:\n    return 1\n", "int", "unused-member"],
  ["a narrowed variable", "def f() -> None:\n    x: int | str = g()\n", "int", "unused-member"],
  ["a narrowed private parameter", "def _f(x: int | None) -> None:\n    print(x)\n", "int", "unused-member"],
  ["a narrowed private field", "class A:\n    _x: int | None\n", "int", "unused-member"],
  ["a widened parameter", "def f(x: list[int]) -> None:\n    print(x)\n", "Sequence[int]", "concrete-parameter"],
  ["a narrowed public parameter", "def f(x: int | None) -> None:\n    print(x)\n", "int", "public-input"],
  ["a narrowed public field", "class A:\n    x: int | None\n", "int", "public-input"],
  ["a widened return", "def f() -> list[int]:\n    return []\n", "Sequence[int]", "not-relied-on"],
  ["AddOptional on a field", "class A:\n    x: int\n", "int | None", "not-relied-on"],
  [
    "a member dropped from a callback's parameter",
    `${CALLABLE}def f(on: Callable[[int | None], None]) -> None:\n    on(1)\n`,
    "Callable[[int], None]",
    "concrete-parameter",
  ],
  [
    "a member dropped from a returned function's parameter",
    `${CALLABLE}def f() -> Callable[[int | None], None]:\n    return print\n`,
    "Callable[[int], None]",
    "not-relied-on",
  ],
  [
    "a protocol member",
    "from typing import Protocol\nclass P(Protocol):\n    def f(self) -> int | None: ...\n",
    "int",
    "set-elsewhere",
  ],
  [
    "an abstract method",
    "import abc\nclass P(abc.ABC):\n    @abc.abstractmethod\n    def f(self) -> int | None:\n        return 1\n",
    "int",
    "set-elsewhere",
  ],
  [
    "an overload",
    "from typing import overload\n@overload\ndef f(x: int) -> int | None: ...\n@overload\ndef f(x: str) -> str: ...\n" +
      "def f(x):\n    return x\n",
    "int",
    "set-elsewhere",
  ],
])("%s is sorted by what it means", async (_, source, mutated, meaning) => {
  const { results, findings } = await judged(source, [mutated]);
  const heldBack = results.mutants.flatMap(({ heldBack }) => heldBack?.kind ?? []);
  expect([...new Set(heldBack), ...findings().map(({ rule }) => rule)]).toEqual([meaning]);
});

test("an application's public parameters get findings", async () => {
  const { findings } = await judged("def f(x: int | None) -> None:\n    print(x)\n", ["int"], { application: true });
  expect(findings()).toHaveLength(1);
});

test("the best findings come first", async () => {
  const source = [
    "def a(x: list[int]) -> None:\n    print(x)",
    "def b(y: list[str]) -> bytes | None:\n    return b''\n",
  ].join("\n");
  const { findings } = await judged(source, ["Sequence[int]", "Sequence[str]", "bytes"]);
  expect(findings().map(({ line, column }) => `${line}:${column}`)).toEqual(["3:24", "1:10", "3:10"]);
});

test("changed lines come before better findings elsewhere", async () => {
  const source = "def a() -> int | None:\n    return 1\ndef b(x: list[int]) -> None:\n    print(x)\n";
  const { results, findings } = await judged(source, ["int", "Sequence[int]"]);
  for (const finding of results.findings) finding.onChangedLine = finding.line === 3;
  expect(findings().map(({ line }) => line)).toEqual([3, 1]);
});

test("a survivor that only the resident checker judged is not confirmed", async () => {
  const { findings } = await judged("def a() -> int | None:\n    return 1\n", ["int"], {}, "resident");
  expect(findings()).toMatchObject([{ unconfirmed: true }]);
});
