// What a generated program declares. In the templates, `$N` is the declared name, `$T` the type to be mutated, `$x` a
// value of that type and `$v` an instance. `$keep` takes a `$T`, and `§` keeps the names of two declarations apart.

export interface Declaration {
  readonly source: string;
  /** Each depends on the type. `$N` is whichever name the program has come to know the declaration by. */
  readonly uses: readonly Use[];
  /** Unset for a function or a variable. Otherwise what stands before a subclass, or false if there can be none. */
  readonly subclass?: string | false;
  /** A member that the class has, for protocols, overrides and second bases. */
  readonly member?: string;
}

/** Statements, or those with the definitions that they need. */
export type Use = string | readonly [definitions: string, statements: string];

export interface Type {
  readonly text: string;
  readonly values: readonly string[];
  /** It takes only some of the values. */
  readonly part: string;
}

export const TYPES: readonly Type[] = [
  { text: "int | str", values: ["1", "'s'"], part: "int" },
  { text: "int | None", values: ["1", "None"], part: "int" },
  { text: "Optional[list[str]]", values: ["['s']", "None"], part: "list[str]" },
  { text: "list[int]", values: ["[1]"], part: "list[bool]" },
  { text: "dict[str, int | bytes]", values: ["{'k': 1}", "{'k': b''}"], part: "dict[str, int]" },
  { text: "Literal['r', 'w']", values: ["'r'", "'w'"], part: "Literal['r']" },
  { text: "base.Dog", values: ["base.Dog()"], part: "base.Puppy" },
];

export const BASE = `class Animal: ...
class Dog(Animal): ...
class Puppy(Dog): ...
Same = TypeVar("Same")
Arguments = ParamSpec("Arguments")
def same(value: Same) -> Same: return value
def listed(f: Callable[Arguments, Same]) -> Callable[Arguments, list[Same]]: raise NotImplementedError
`;

const BODY = "raise NotImplementedError";
const PROPERTY = `@property\ndef x(self) -> $T: ${BODY}`;
const METHOD = `def x(self, given: $T) -> $T: ${BODY}`;

export const indented = (text: string) => text.replace(/^/gm, "    ");

const READ = ["$keep($v.x)", "match base.same($v):\n    case $N(x=got§):\n        $keep(got§)"];
const CONSTRUCT: Use[] = [
  "$N(x=$x)",
  "type($v)(x=$x)",
  "functools.partial($N, x=$x)()",
  ["def build§(factory: Callable[[$T], object]) -> None: ...", "build§($N)"],
  ["def build§(kind: type[$N]) -> object: return kind(x=$x)", "pass"],
];
const CALL = ["$keep($v.x($x))", "$v.x($x)", "isinstance($v.x($x), int)", "(lambda: $v.x($x))()"];
const KEYWORDS: Use[] = [
  '$keep($v["x"])',
  '$v["x"] = $x',
  "$N(x=$x)",
  ["def take§(**given: Unpack[$N]) -> None: ...", "take§(x=$x)"],
  ['def take§(**given: Unpack[$N]) -> None: $keep(given["x"])', "pass"],
  ["class Like§(TypedDict):\n    x: $T\ndef take§(given: Like§) -> None: ...", "take§($v)"],
  ["def take§(given: $ORIGINAL) -> None: ...", "take§($v)"],
  ['Bound§ = TypeVar("Bound§", bound=$N)\ndef take§(given: Bound§) -> None: $keep(given["x"])', "pass"],
];

const plainClass = (body: string, uses: readonly Use[], member?: string): Declaration => ({
  source: `class $N:\n${indented(body)}`,
  uses,
  subclass: "",
  member,
});

const fieldClass = (decorator: string, field: string, more: readonly Use[], before = ""): Declaration => ({
  source: `${before}${decorator}\nclass $N:\n    ${field}`,
  uses: [...READ, ...CONSTRUCT, ...more],
  subclass: `${decorator}\n`,
  member: PROPERTY,
});

const moduleAsValue = (member: string): Use[] => [
  [`class Like§(Protocol):\n${indented(member)}\ndef take§(given: Like§) -> None: ...`, "take§($MODULE)"],
  [`class Like§(Protocol):\n${indented(member)}\nALL§ = [$MODULE]`, "like§: Like§ = ALL§[0]"],
];

const FUNCTION_USES: Use[] = [
  "$keep($N($x))",
  "$N($x)",
  "isinstance($N($x), int)",
  ["RESULT§ = $N($x)", "$keep(RESULT§)"],
  ["TABLE§ = {'k': $N}", "$keep(TABLE§['k']($x))"],
  "$keep(functools.partial($N, $x)())",
  ["if $N($x) is None:\n    def late§() -> int: return ''  # type: ignore[return-value]", "pass"],
  ["@attrs.define\nclass Converted§:\n    y: object = attrs.field(converter=$N)", "Converted§($x)"],
];

const DESCRIPTOR = `class Field§:
    def __get__(self, owner: object, kind: object) -> $T: ${BODY}
    def __set__(self, owner: object, given: $T) -> None: ...
`;

export const DECLARATIONS: readonly Declaration[] = [
  { source: "class $N(TypedDict):\n    x: $T", uses: KEYWORDS, subclass: "" },
  { source: "class Root§(TypedDict):\n    x: $T\nclass $N(Root§): ...", uses: KEYWORDS, subclass: "" },
  {
    source: "class Inner§(TypedDict):\n    x: $T\nclass $N(TypedDict):\n    inner: Inner§",
    uses: ['$keep($v["inner"]["x"])', '$N(inner={"x": $x})'],
    subclass: "",
  },
  {
    source: "class $N(NamedTuple):\n    x: $T",
    uses: [
      ...READ,
      ...CONSTRUCT,
      "$keep($v[0])",
      "$v._replace(x=$x)",
      "[only§] = $v\n$keep(only§)",
      "whole§: tuple[$T] = $v",
      ['New§ = NewType("New§", $N)', "$keep(New§($v)[0])"],
    ],
    subclass: "",
    member: PROPERTY,
  },
  fieldClass("@dataclasses.dataclass", "x: $T", ["dataclasses.replace($v, x=$x)", "$v.x = $x"]),
  fieldClass("@dataclasses.dataclass", "x: Field§ = Field§()", ["$v.x = $x"], DESCRIPTOR),
  fieldClass("@attrs.define", "x: $T", ["attrs.evolve($v, x=$x)"]),
  fieldClass(
    "@attrs.define",
    "x: $T = attrs.field(converter=convert§)",
    [],
    `def convert§(given: $T) -> $T: ${BODY}\n`,
  ),
  plainClass("def __init__(self, x: $T) -> None:\n    self.x = x", [...READ, ...CONSTRUCT, "$v.x = $x"], PROPERTY),
  plainClass("x: $T", [...READ, "$v.x = $x", "'{0.x:d}'.format($v)"], "x: $T"),
  plainClass(`${PROPERTY}\n@x.setter\ndef x(self, given: $T) -> None: ...`, [...READ, "$v.x = $x"], PROPERTY),
  plainClass(METHOD, CALL, METHOD),
  plainClass(`@classmethod\ndef x(cls, given: $T) -> $T: ${BODY}`, [...CALL, "$keep($N.x($x))"], METHOD),
  plainClass(`@base.listed\n${METHOD}`, ["$keep($v.x($x)[0])"]),
  plainClass(`def __call__(self, given: $T) -> $T: ${BODY}`, ["$keep($v($x))", "f§: Callable[[$T], $T] = $v"]),
  plainClass(`def __getitem__(self, key: $T) -> $T: ${BODY}`, ["$keep($v[$x])"]),
  plainClass(`def __getattr__(self, name: str) -> $T: ${BODY}`, ["$keep($v.x)"], PROPERTY),
  plainClass(`def __enter__(self) -> $T: ${BODY}\ndef __exit__(self, *rest: object) -> None: ...`, [
    "with $v as got§:\n    $keep(got§)",
    "$keep(contextlib.ExitStack().enter_context($v))",
  ]),
  {
    source: `class Cursor§:\n    def __next__(self) -> $T: ${BODY}\n    def __iter__(self) -> Self: return self
class $N:\n    def __iter__(self) -> Cursor§: ${BODY}`,
    uses: ["for got§ in $v:\n    $keep(got§)", "$keep(list($v)[0])", "$keep([*$v][0])"],
    subclass: "",
  },
  {
    source: `@functools.total_ordering\nclass $N:\n    def __lt__(self, other: $T) -> bool: ${BODY}`,
    uses: ["$v < $x", "$v >= $x"],
    subclass: "",
  },
  { source: `${DESCRIPTOR}class $N:\n    x = Field§()`, uses: [...READ, "$v.x = $x"], subclass: "", member: PROPERTY },
  {
    source: `class Meta§(type):\n    ${METHOD}\nclass $N(metaclass=Meta§): ...`,
    uses: ["$keep($N.x($x))", "$keep(type($v).x($x))"],
    subclass: "",
  },
  {
    source: `class $N(enum.Enum):\n    ONE = 1\n    TWO = 2\n    ${METHOD}`,
    uses: [...CALL, "$keep($N.ONE.x($x))"],
    subclass: false,
    member: METHOD,
  },
  {
    source: `class $N(Protocol):\n    ${METHOD}`,
    uses: [...CALL, [`class Fits§:\n    ${METHOD}`, "fits§: $N = Fits§()"]],
    subclass: "",
    member: METHOD,
  },
  {
    source: `Item§ = TypeVar("Item§", covariant=True)
class Source§(Generic[Item§]):\n    def x(self) -> Item§: ${BODY}\n    def all(self) -> list[int]: ${BODY}
class $N(Source§[$T]): ...`,
    uses: ["$keep($v.x())", "wide§: lib.Source§[object] = $v", "$v.all().append(1)"],
    subclass: "",
  },
  {
    source: `class Source§[Item]:\n    def x(self) -> list[Item]: ${BODY}\nclass $N(Source§[$T]): ...`,
    uses: ["$keep($v.x()[0])", "wide§: lib.Source§[object] = $v  # type: ignore[assignment]"],
    subclass: "",
  },
  {
    source: `def $N(given: $T) -> $T: ${BODY}`,
    uses: [...FUNCTION_USES, ...moduleAsValue("def $DECLARED(self, given: $T) -> $T: ...")],
  },
  { source: `@base.same\ndef $N(given: $T) -> $T: ${BODY}`, uses: FUNCTION_USES },
  {
    source: `@contextlib.contextmanager\ndef $N(given: $T) -> Iterator[$T]:\n    yield given`,
    uses: ["with $N($x) as got§:\n    $keep(got§)"],
  },
  {
    source: `@overload\ndef $N(given: $T) -> $T: ...\n@overload\ndef $N(given: range) -> range: ...
def $N(given: Any) -> Any: ${BODY}`,
    uses: FUNCTION_USES,
  },
  {
    source: `def $N(f: Callable[[$T], object]) -> Callable[[], $T]: ${BODY}`,
    uses: [["@$N\ndef wrapped§(given: $T) -> None: ...", "$keep(wrapped§())"]],
  },
  {
    source: "$N: $T = cast(Any, 0)",
    uses: ["$keep($N)", ...moduleAsValue("@property\ndef $DECLARED(self) -> $T: ...")],
  },
];

/** Uses of a class by the structure of one member. */
export function structuralUses(member: string): Use[] {
  const shape = `class Shape§(Protocol):\n${indented(member)}`;
  const repository = `${shape}\nFit§ = TypeVar("Fit§", bound=Shape§)\nclass Repo§(Generic[Fit§]): ...`;
  return [
    [shape, "shape§: Shape§ = $v"],
    [`${shape}\nclass Bag§:\n    def __iter__(self) -> Iterator[$N]: ${BODY}`, "shapes§: Iterable[Shape§] = Bag§()"],
    [`${repository}\ndef take§(repo: Repo§[$N]) -> None: ...`, "pass"],
    [`${repository}\nclass Mine§(Repo§[$N]): ...`, "pass"],
    [`class Override§($N):\n${indented(member)}`, "pass"],
    [`class Other§:\n${indented(member)}\nclass Both§($N, Other§): ...`, "pass"],
  ];
}
