import { describe, expect, test } from "vitest";
import { mutantsOf, plan } from "../support/plan.ts";

const IMPORTS = "from typing import *\nfrom dataclasses import InitVar, KW_ONLY\nimport typing as t\n";

function cases(operator: string, table: [string, string[]][]) {
  describe(operator, () => {
    test.each(table)("%j gives %j", async (source, expected) => {
      expect(await mutantsOf(operator, IMPORTS + source)).toEqual(expected);
    });
  });
}

cases("RemoveUnionMember", [
  ["x: int | str", ["str", "int"]],
  ["x: int|str|None", ["str|None", "int|None"]],
  ["x: list[int] | str | None", ["str | None", "list[int] | None"]],
  ["x: int | None", []],
  ["x: int | int", ["int"]],
  ["x: Union[int, str]", ["str", "int"]],
  ["x: t.Union[int, str, None]", ["t.Union[str, None]", "t.Union[int, None]"]],
  ['x: dict[str, "int | bytes"]', ['dict[str, "bytes"]', 'dict[str, "int"]']],
  ["x: Annotated[int, A | B]", []],
  [
    "x: Union[\n  int,  # a\n  str,  # b\n  None,\n]",
    ["Union[\n  str,  # b\n  None,\n]", "Union[\n  int,  # a\n  None,\n]"],
  ],
  ["x: (\n  int  # a | b\n  | str\n)", ["(\n  str\n)", "(\n  int  # a | b\n  \n)"]],
]);

cases("RemoveOptional", [
  ["x: int | None", ["int"]],
  ["x: None | int | str", ["int | str"]],
  ["x: Optional[int]", ["int"]],
  ['x: t.Optional["A"]', ['"A"']],
  ["x: Union[int, None]", ["int"]],
  ["x: dict[str, int | None] | None", ["dict[str, int | None]", "dict[str, int] | None"]],
  ["x: Optional[\n  int\n  | str\n]", ["(int\n  | str)"]],
  ["x: Literal[1, None]", []],
  ["class Optional: ...\nx: Optional[int]", []],
  ["x: int", []],
]);

cases("AddOptional", [
  ["def f(a: int) -> str:\n  b: bytes = b''", ["str | None", "bytes | None"]],
  ["class A:\n  a: int\n  def f(self):\n    self.b: str = ''", ["int | None", "str | None"]],
  ['x: "list[A]"', ['"list[A] | None"']],
  ['x: ClassVar[Annotated[int, "m"]]', ['ClassVar[Annotated[int | None, "m"]]']],
  ...["Final", "Required", "NotRequired", "ReadOnly", "InitVar"].map((name): [string, string[]] => [
    `x: ${name}[int]`,
    [`${name}[int | None]`],
  ]),
  ...[
    "Final",
    "ClassVar",
    "TypeAlias",
    "None",
    '"None"',
    "NoReturn",
    "Never",
    "TypeGuard[int]",
    "TypeIs[int]",
    "KW_ONLY",
  ].map((type): [string, string[]] => [`x: ${type}`, []]),
  ["x: int | None\ny: Optional[int]\nz: Literal[1, None]", []],
  ["Maybe = int | None\nx: Maybe", []],
  ["x: Union[int, str]", ["Union[int, str, None]"]],
  ["x: t.Optional[int]\ny: str", ["Optional[str]"]],
  ['Later = "list[int]"\nx: Later', ["Optional[Later]"]],
]);

cases("RemoveLiteralMember", [
  ['x: Literal["r", "w"]', ['Literal["w"]', 'Literal["r"]']],
  ["x: list[t.Literal[-1, None]]", ["list[t.Literal[None]]", "list[t.Literal[-1]]"]],
  ["x: \"Literal['a,b', 'c']\"", ["\"Literal['c']\"", "\"Literal['a,b']\""]],
  ['x: Literal["r"]', []],
]);

cases("WidenContainerType", [
  ["x: list[int]", ["Sequence[int]"]],
  ["x: t.List[int]", ["t.Sequence[int]"]],
  ["x: tuple[int, ...]", ["Sequence[int]"]],
  ["x: set[int]\ny: frozenset[int]", ["AbstractSet[int]", "AbstractSet[int]"]],
  ["x: dict[str, list]", ["Mapping[str, list]", "dict[str, Sequence]"]],
  ["x: Mapping[str, int]", ["Collection[str]"]],
  ["x: Sequence[int]\ny: AbstractSet[str]", ["Collection[int]", "Collection[str]"]],
  ["x: Collection[int]", ["Iterable[int]"]],
  ["x: tuple[int, str]\ny: tuple[int]\nz: tuple[()]", []],
  ["def f(*a: *tuple[int, ...]): ...\ndef g(*a: Unpack[tuple[int, ...]]): ...", []],
  ['x: Literal["list[int]"]\ny: Annotated[int, list[int]]', []],
  ["class Sequence: ...\nx: Sequence[int]", []],
]);

cases("SwapIteratorGenerator", [
  ["x: Generator[int, None, str]", ["Iterator[int]"]],
  ["x: Iterator[int]", ["Iterable[int]"]],
  ["x: AsyncGenerator[int, None]", ["AsyncIterator[int]"]],
  ["x: list[t.AsyncIterator[int]]", ["list[t.AsyncIterable[int]]"]],
  ["x: Iterable[int]", []],
]);

cases("TypeVarVariance", [
  ['T = TypeVar("T")', ['TypeVar("T", covariant=True)', 'TypeVar("T", contravariant=True)']],
  ['T = t.TypeVar("T", covariant=True, bound=int)', ['t.TypeVar("T", bound=int)']],
  ['T = TypeVar(\n  "T",\n  contravariant=True,\n)', ['TypeVar(\n  "T",\n)']],
  [
    'T = TypeVar("T", covariant=False,)',
    ['TypeVar("T", covariant=True,)', 'TypeVar("T", covariant=False, contravariant=True,)'],
  ],
  ['T = TypeVar("T", infer_variance=True)\nP = ParamSpec("P")\nU = other.TypeVar("U")', []],
]);

cases("WidenType", [
  ['class A: ...\nclass B(A, int): ...\nx: list["B"]\ny: A', ['list["A"]']],
  ["x: B\nclass A: ...\nclass B(A): ...", ["A"]],
  ["class E(ValueError): ...\nx: type[E]", ["type[ValueError]"]],
  ["class Names(list[str]): ...\nx: Names", ["list[str]"]],
  [
    'K = TypeVar("K")\nV = TypeVar("V")\nclass D(dict[V, K], Generic[K, V]): ...\nx: D[int, str]\ny: D',
    ["dict[str, int]"],
  ],
  ["class S[T](list[T | None]): ...\nx: S[int]", ["list[int | None]"]],
  ["class A: ...\nclass O:\n  class I(A): ...\nx: O.I", ["A"]],
  ["class P(NamedTuple): ...\nclass D(TypedDict): ...\nclass N(make()): ...\nx: P | D | N", []],
  ["Base = declarative_base()\nclass User(Base): ...\nx: User", []],
  ["class A: ...\nclass B(A): ...\ndef f[B](x: B): ...", []],
]);

test("a file that only imports Optional gets Optional", async () => {
  expect(await mutantsOf("AddOptional", "from typing import Optional\nx: int")).toEqual(["Optional[int]"]);
});

test("a project that supports Python 3.9 gets no evaluated pipe", async () => {
  const files = { "pyproject.toml": '[project]\nrequires-python = ">=3.9"', "src/m.py": 'x: int\ny: "int"\n' };
  const { sources } = await plan(files);
  expect(sources).toEqual(['from typing import Optional\nx: Optional[int]\ny: "int"\n', 'x: int\ny: "int | None"\n']);
});
