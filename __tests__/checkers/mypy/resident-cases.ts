// Each case is a small package. `«old→new»` marks the mutation, which is always in a.py.
import { PADDING } from "../../../bench/agreement/generate.ts";

export interface Case {
  readonly a: string;
  readonly b?: string;
  /** The oldest of the tested releases that can read it. */
  readonly since?: string;
}

const TYPING = `from __future__ import annotations
from dataclasses import dataclass, replace
from typing import *
`;

export const withImports = (text: string, module: "a" | "b") =>
  `${TYPING}${module === "b" ? "from . import a\n" : ""}${text}\n${PADDING}`;

export const KILLED: Record<string, Case> = {
  "a return that its caller in another file uses": {
    a: "def f() -> «int→int | None»: return 1",
    b: "def g() -> int: return a.f() + 1",
  },
  "a parameter that the body uses": { a: "def f(x: «list[int]→Sequence[int]») -> None: x.append(1)" },
  "a local variable": { a: "def f() -> int:\n    x: «int→int | None» = g()\n    return x\ndef g() -> Any: ..." },
  "a module variable": { a: "X: «int→int | None» = 1", b: "def g() -> int: return a.X" },
  "a class variable that the class body uses": {
    a: "def v() -> Any: ...\nclass A:\n    x: ClassVar[«int→int | None»] = v()\n    y: int = x",
  },
  "an attribute declared through self": {
    a: "class A:\n    def __init__(self) -> None:\n        self.x: «int→int | None» = 1",
    b: "def g(v: a.A) -> int: return v.x",
  },
  "a parameter that an attribute is inferred from": {
    a: "class A:\n    def __init__(self, x: «list[int]→Sequence[int]») -> None:\n        self.x = x",
    b: "def g(v: a.A) -> None: v.x.append(1)",
  },
  "a return that reaches its use through two inferred variables": {
    a: "def f() -> «int→int | None»: return 1\nX = f()",
    b: "Y = [a.X]\ndef g() -> int: return Y[0]",
  },
  "a decorated function": {
    a: 'T = TypeVar("T")\ndef listed(f: Callable[[], T]) -> list[T]: return [f()]\n@listed\ndef f() -> «int→int | None»: return 1',
    b: "def g() -> int: return a.f[0]",
  },
  "a property with a setter": {
    a: "class A:\n    @property\n    def p(self) -> «int→int | None»: return 1\n    @p.setter\n    def p(self, v: int) -> None: ...",
    b: "def g(v: a.A) -> int: return v.p",
  },
  "an overload": {
    a: "@overload\ndef f(x: int) -> «int→int | None»: ...\n@overload\ndef f(x: str) -> str: ...\ndef f(x: Any) -> Any: return x",
    b: "def g() -> int: return a.f(1)",
  },
  "a coroutine": { a: "async def f() -> «int→int | None»: return 1", b: "async def g() -> int: return await a.f()" },
  "a method that an override no longer fits": {
    a: "class A:\n    def m(self) -> «int | None→int»: return 1",
    b: "class B(a.A):\n    def m(self) -> int | None: return None",
  },
  "a method that two bases no longer agree on": {
    a: "class A:\n    def m(self) -> «int→int | None»: return 1",
    b: "class B:\n    def m(self) -> int: return 1\nclass C(a.A, B): ...",
  },
  "a method that only a protocol asks for": {
    a: "class A:\n    def m(self) -> «int→int | None»: return 1",
    b: "class P(Protocol):\n    def m(self) -> int: ...\ndef g(v: list[a.A]) -> Sequence[P]: return v",
  },
  "an attribute that only a match reads": {
    a: "class A:\n    x: «int→int | None»",
    b: "def g(v: object) -> int:\n    match v:\n        case a.A(x=x):\n            return x\n    return 0",
  },
  "an attribute read through an isinstance intersection": {
    a: "class A:\n    x: «int→int | None»",
    b: "class B: ...\ndef g(v: B) -> int:\n    assert isinstance(v, a.A)\n    return v.x",
  },
  "a constructor called through type()": {
    a: "class A:\n    def __init__(self, x: «int | None→int») -> None: ...",
    b: "def g(v: a.A) -> object: return type(v)(None)",
  },
  "a constructor called through cls": {
    a: "class A:\n    def __init__(self, x: «int | None→int») -> None: ...\n    @classmethod\n    def make(cls) -> object: return cls(None)",
  },
  "a method of a narrowed enum": {
    a: "import enum\nclass E(enum.Enum):\n    X = 1\n    def m(self) -> «int→int | None»: return 1",
    b: "def g(v: Literal[a.E.X]) -> int: return v.m()",
  },
  "a dataclass field that a subclass inherits": {
    a: "@dataclass\nclass A:\n    x: «int | None→int»",
    b: "@dataclass\nclass B(a.A):\n    y: int\ndef g() -> B: return B(None, 1)",
  },
  "a NamedTuple field": {
    a: "class A(NamedTuple):\n    x: «int→int | None»\n    y: int",
    b: "Alias = list[a.A]\ndef g(v: Alias) -> int:\n    x, _ = v[0]\n    return x",
  },
  "a TypedDict field that a subclass inherits": {
    a: "class A(TypedDict):\n    x: «int→int | None»",
    b: 'class B(a.A):\n    y: int\ndef g(v: B) -> int: return v["x"]',
  },
  "a TypedDict field unpacked into keywords": {
    a: "class A(TypedDict):\n    x: «int | None→int»",
    b: "def f(**k: Unpack[a.A]) -> None: ...\ndef g() -> None: f(x=None)",
  },
  "a TypeVar that a class in another file takes": {
    a: 'T = TypeVar("T"«, covariant=True→»)',
    b: "class B(Generic[a.T]): ...\ndef g(v: B[int]) -> B[object]: return v",
  },
  "a member that decides an inferred variance": {
    a: "class A[T]:\n    def m(self) -> «Sequence[T]→list[T]»: return []",
    b: "def g(v: a.A[int]) -> a.A[object]: return v",
    since: "2.5.0",
  },
  "a mutant that adds an import": {
    a: "«→from collections import abc\n»def f(x: «set[int]→abc.Set[int]») -> None:\n    x.add(1)",
  },
  "a mutant that extends an import": {
    a: "from collections.abc import (\n    Sized,\n«→    Set as Unordered,\n»)\ndef f(x: «set[int]→Unordered[int]») -> None:\n    x.add(1)",
  },
  "an annotation that loses lines": {
    a: "def f(x: «Union[\n    int,\n    str,\n]→int») -> None: ...\ndef g() -> None:\n    f('')",
  },
  "a mutant that leaves an ignore comment unused": {
    a: "def f() -> «int | None→int»: return 1",
    b: "def g() -> int:\n    return a.f()  # type: ignore[return-value]",
  },
  "a field that leaves an ignore comment unused": {
    a: "@dataclass\nclass A:\n    x: «int | None→int»\ndef g(v: A) -> int:\n    return v.x  # type: ignore[return-value]",
  },
  "a function of a module that is passed as a protocol": {
    a: "def f() -> «int→int | None»: return 1",
    b: "class P(Protocol):\n    def f(self) -> int: ...\ndef take(p: P) -> None: ...\ndef g() -> None: take(a)",
  },
  "a method that a type argument needs for its bound": {
    a: "class A:\n    def m(self) -> «int→int | None»: return 1",
    b: 'class P(Protocol):\n    def m(self) -> int: ...\nT = TypeVar("T", bound=P)\nclass Repo(Generic[T]): ...\nx: Repo[a.A]',
  },
  "a converter that is imported under another name": {
    a: "def to_int(x: «int | str→int») -> int: return 1",
    b: "import attrs\nfrom .a import to_int as other\n@attrs.define\nclass B:\n    x: int = attrs.field(converter=other)\nB('')",
  },
  "a TypedDict field that is unpacked through an alias": {
    a: "class A(TypedDict):\n    x: «int | None→int»\nAlias = A",
    b: "def f(**k: Unpack[a.Alias]) -> None: ...\ndef g() -> None: f(x=None)",
  },
  "a parameter that only the inside of an isinstance call fills": {
    a: "def f(x: «int | None→int») -> object: return x",
    b: "class B: ...\ndef g() -> bool: return isinstance(a.f(None), B)",
  },
  "a method of an iterator that its user never names": {
    a: "class C:\n    def __iter__(self) -> C: return self\n    def __next__(self) -> «int→int | None»: return 1\nclass A:\n    def __iter__(self) -> C: return C()",
    b: "def g(v: a.A) -> list[int]: return list(v)",
  },
  "an alias that another file spells with its module": {
    a: "Alias = «int→str»",
    b: "def g(v: type[a.Alias]) -> type[int]: return v",
  },
  "a cast that is taken out of a variable's value": { a: "x: int = «cast(int, '')→''»" },
  "an ignore comment that is taken out": { a: "def f() -> int:\n    return ''«  # type: ignore[return-value]→»" },
  "an import that is taken out": { a: "from os import «sep, →»name\ndef f() -> str: return sep + name" },
  "a probe: an empty class for a type, and a parameter more": {
    a: "def f(x: «int→Probe, *, probe: int») -> None: ...«→\nclass Probe: ...»",
    b: "def g(v: Any) -> None:\n    a.f(1)\n    a.f(v)\ndef h() -> None: a.f(2)",
  },
  "a mutant that makes code unreachable": {
    a: "def f() -> «int | None→int»: return 1",
    b: "def g() -> None:\n    x = a.f()\n    if x is None:\n        print()",
  },
};

export const SURVIVED: Record<string, Case> = {
  "an unused return": { a: "def f() -> «int→int | None»: return 1", b: "def g() -> None: a.f()" },
  "a TypedDict field that a subclass inherits through an alias": {
    a: "class A(TypedDict):\n    x: «int | str→int»\ndef take(v: A) -> None: ...\nOld = A",
    b: "class B(a.Old): ...\ndef g(v: B) -> None: a.take(v)",
    since: "2.5.0",
  },
  "a constructor that sets a Final field": {
    a: "class A:\n    x: Final[int]\n    def __init__(self, y: «int | None→int») -> None:\n        self.x = 1",
  },
  "a return used beside a Final field": {
    a: "@dataclass\nclass A:\n    x: «int→int | None»",
    b: "class B:\n    k: Final[int]\n    v = a.A(1)\n    def __init__(self) -> None:\n        self.k = 1",
  },
  "a return whose uses change along with an inferred attribute": {
    a: "def f() -> «int→int | None»: return 1",
    b: "class B:\n    def __init__(self) -> None:\n        self.x = a.f()\n    def m(self) -> None:\n        self.x = a.f()",
  },
  "a return that only unreachable code uses": {
    a: "def f() -> «int→int | None»: return 1",
    b: "def stop() -> NoReturn: raise SystemExit\ndef g() -> object: return a.f()\nstop()\ndef h() -> int: return a.f()  # type: ignore[unreachable, unused-ignore]",
  },
  "an error that an ignore comment still hides": {
    a: "def f() -> «str→str | None»: return ''",
    b: "def g() -> int:\n    return a.f()  # type: ignore[return-value]",
  },
  "a return whose caller silences a use before definition": {
    a: "def f() -> «int→int | None»: return 1",
    b: "def g() -> None:\n    a.f()\n    print(late)  # type: ignore[used-before-def]\n    late: int = 1",
  },
  "an import that moves ignore comments": {
    a: "«→from collections import abc\n»import nowhere  # type: ignore[import-not-found]\n@dataclass\nclass A:\n    x: «set[int]→abc.Set[int]»\ny: int = ''  # type: ignore[assignment]",
  },
  "a NamedTuple field that passes through an import cycle": {
    a: "from . import b\nclass A(NamedTuple):\n    x: «int→int | None»\ndef f() -> A: return b.same(b.ONE)",
    b: "ONE = a.A(1)\ndef same(v: a.A) -> a.A: return v",
  },
};

/** mypy 2 turned `--local-partial-types` on, and dmypy has always forced it. */
export const PARTIAL_TYPE: Case = {
  a: "def f() -> «int→int | str»: return 1\nclass A:\n    x = None\n    def m(self) -> None:\n        self.x = f()",
  b: "def g(v: a.A) -> int | None: return v.x",
};

export const original = (text: string) => text.replace(/«([^→]*)→[^»]*»/g, "$1");
export const mutated = (text: string) => text.replace(/«[^→]*→([^»]*)»/g, "$1");
