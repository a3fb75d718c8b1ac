import { describe, expect, test } from "vitest";
import { plan } from "../support/plan.ts";

const IMPORTS = "import abc\nfrom typing import *\n";
const mutantsBy = async (operator: string, source: string) =>
  (await plan(IMPORTS + source, { operators: [operator] })).mutants;
const X = "x: int | None";

describe("place", () => {
  test.each([
    [`class A:\n  def f(self, ${X}): return x`, { role: "parameter", name: "x", definition: "A.f", public: true }],
    ["def _f() -> int | None: ...", { role: "return", name: "_f", definition: "_f", public: false }],
    [`class A:\n  def __init__(self):\n    self.${X} = 1`, { role: "field", name: "x", definition: "A", public: true }],
    [`def f():\n  ${X} = 1`, { role: "variable", name: "x", definition: "f", public: false }],
    [`def f():\n  def g(${X}): ...`, { role: "parameter", name: "x", definition: "f.g", public: false }],
    [X, { role: "variable", name: "x", definition: "", public: true }],
  ])("of %j", async (source, place) => {
    expect((await mutantsBy("RemoveOptional", source)).map((mutant) => mutant.place)).toEqual([place]);
  });

  test.each([
    ["overload", `@overload\ndef f(): ...\ndef f(${X}): return x`],
    ["protocol", `class A(Protocol):\n  ${X}`],
    ["abstract", `class A:\n  @abc.abstractmethod\n  def f(self, ${X}): ...`],
    ["abstract", `def f(${X}):\n  "Doc."\n  raise NotImplementedError()`],
    ["override", `class A:\n  def f(self, x): return x\nclass B(A):\n  def f(self, ${X}): return x`],
    ["stub", `class A:\n  def on_start(self, ${X}):\n    pass`],
  ])("the contract is %s in %j", async (contract, source) => {
    expect(await mutantsBy("RemoveOptional", source)).toMatchObject([{ place: { contract } }]);
  });

  test("a private module's function is public only where a package exports it", async () => {
    const { mutants } = await plan({
      "src/p/__init__.py": "from ._impl import f",
      "src/p/_impl.py": `def f(${X}): ...\ndef g(${X}): ...`,
    });
    expect(mutants.map(({ place }) => place.public)).toEqual([true, false]);
  });
});

describe("change", () => {
  test("the direction flips in each Callable's parameters", async () => {
    const mutants = await mutantsBy(
      "RemoveOptional",
      "x: Callable[[A | None, Callable[[B | None], None]], list[C | None]]",
    );
    expect(mutants.map(({ change }) => [change.to, change.direction, change.within])).toEqual([
      ["A", "widen", ["typing.Callable"]],
      ["B", "narrow", ["typing.Callable", "typing.Callable"]],
      ["C", "narrow", ["typing.Callable", "builtins.list"]],
    ]);
  });

  test("a string left beside a pipe is not safe to import", async () => {
    const mutants = await mutantsBy("RemoveOptional", 'x: Optional["A"] | int\ny: Optional["A"]');
    expect(mutants.map(({ change }) => change.importSafe)).toEqual([false, true]);
  });
});

// Each expected entry is what typemut 0.4.0 wrote into its baseline file for the same source.
test.each([
  ["AddOptional", "y: Final[int] = 1", ["Final[int]", "Final[int] | None", "y: Final[int] = 1"]],
  ["AddOptional", "x: list[\r\n int] = 1\r\n", ["list[\n int]", "list[\n int] | None", "x: list["]],
  ["RemoveOptional", "a: int|str|None", ["int|str|None", "int | str", "a: int|str|None"]],
  [
    "RemoveLiteralMember",
    'c: Literal[\n  "a",\n  "b",\n]',
    ['Literal[\n  "a",\n  "b",\n]', 'Literal[\n  "b"\n]', "c: Literal["],
  ],
  ["WidenType", "class A: ...\nclass B(A): ...\nx: list[\n  B\n]", ["B", "A", "B"]],
  ["WidenContainerType", "e: list[int] | None", ["list[int]", "Sequence[int]", "e: list[int] | None"]],
  ["SwapIteratorGenerator", "k: Iterator[\n  int\n]", ["Iterator[\n  int\n]", "Iterable[int]", "k: Iterator["]],
])("a baseline names %s of %j as typemut does", async (operator, code, [original, mutated, source]) => {
  expect((await mutantsBy(operator, code))[0].excerpt).toEqual({ original, mutated, source });
});
