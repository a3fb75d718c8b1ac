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

  test.each([
    ["int | float", ["int"]],
    ["str | Sequence[str]", ["str"]],
    ["list[str] | Sequence[int] | tuple[int, ...]", ["tuple[int, ...]"]],
    ['Union["B", A]', ['"B"']],
    ['Literal["a", "b"] | str', ['Literal["a", "b"]', '"a"', '"b"']],
    ['Literal["a"] | Literal["b"] | list[int] | list[str]', []],
  ])("in %s another member covers %j", async (type, covered) => {
    const { mutants } = await plan(`${IMPORTS}class A: ...\nclass B(A): ...\nx: ${type}`);
    expect(mutants.filter(({ place }) => place.contract === "covered").map(({ change }) => change.removed)).toEqual(
      covered,
    );
  });

  test.each([
    ["Number | int", ["Number", "int"]],
    ["Tree | Forest", ["Forest"]],
    ["list[B] | Sequence[A]", ["list[B]"]],
    ["list[int] | Sequence[object]", ["list[int]"]],
    ['Literal["a", "b"] | Name', ['Literal["a", "b"]', '"a"', '"b"']],
    ["list[A] | Sequence[B] | Number", []],
    ["Sequence[int] | Sequence[str]", []],
  ])("in %s another member covers %j through aliases and type arguments", async (type, covered) => {
    const { mutants } = await plan({
      "src/kinds.py": `${IMPORTS}Number = int | float\nName = str\nTree = int | Sequence["Tree"]\nForest: TypeAlias = "list[Tree]"`,
      "src/m.py": `${IMPORTS}from kinds import *\nclass A: ...\nclass B(A): ...\nx: ${type}`,
    });
    expect(mutants.filter(({ place }) => place.contract === "covered").map(({ change }) => change.removed)).toEqual(
      covered,
    );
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

  test.each([
    [`def f(${X}):\n  if x is None: return`, "x is None"],
    [`def f(${X}):\n  return x or 0`, "x or 0"],
    [`def f(${X}):\n  if x:\n    return 1`, "if x"],
    [`def f(${X} = None): ...`, "x = None"],
    [`class A:\n  ${X}\n  def f(self): return self.x is not None`, "self.x is not None"],
    [`def f(${X}):\n  match x:\n    case None: ...`, "case None"],
    [`def f(${X}):\n  return "x is None", y.x is None\ndef g(x): return x is None`, undefined],
  ])("in %j None is still handled by %j", async (source, handler) => {
    expect((await mutantsBy("RemoveOptional", source)).map(({ change }) => change.stillHandledBy)).toEqual([handler]);
  });

  test("only the member that the code tests is still handled", async () => {
    const unions = await mutantsBy(
      "RemoveUnionMember",
      "def f(x: list[int] | str):\n  return isinstance(x, (list, bytes))",
    );
    expect(unions.map(({ change }) => change.stillHandledBy)).toEqual(["isinstance(x, (list, bytes))", undefined]);
    const literals = await mutantsBy("RemoveLiteralMember", `def f(x: Literal["r", "w"]):\n  return x in ('w',)`);
    expect(literals.map(({ change }) => change.stillHandledBy)).toEqual([undefined, "x in ('w',)"]);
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
