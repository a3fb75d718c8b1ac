// Each module holds one kind of case. A line that ends in `# claim: ...` must get a finding with that advice. One that
// ends in `# held: ...` must get none although a mutant of it survives, for a reason that holds those words.

export const CASES = {
  "shop/__init__.py": "from ._public import make_label as label\n\n__all__ = ['label']\n",
  "shop/proven.py": `from dataclasses import dataclass, field
from typing import Iterator, Literal, Optional, Union

def _pad(text: str, width: int | None) -> str:  # claim: \`width\` is never \`None\`. Narrow it to \`int\`.
    return text + str(width)

def _clip(limit: int | None) -> int:  # claim: Yet \`limit is None\` at shop/proven.py:8 still handles it: either that code is dead, or a caller has forgotten to pass it.
    return 0 if limit is None else limit

def name(number: int) -> Optional[Union[str, bytes]]:  # claim: \`name\` never returns \`bytes\` or \`None\`. Narrow it to \`str\`.
    if number:
        return str(number)
    raise ValueError(number)

def _open(mode: Literal["r", "w", "a"] = "r") -> str:  # claim: \`mode\` is never \`"a"\`.
    return mode

def pair(number: int) -> tuple[int, str | None]:  # claim: \`pair\` never returns \`None\` inside its result.
    return number, "a"

def count(number: int) -> Iterator[int | None]:  # claim: Narrow it to \`Iterator[int]\`.
    yield number

def whole() -> int | float:  # claim: \`whole\` never returns \`float\`.
    return 1

class _Cart:
    def __init__(self, owner: str | bytes) -> None:  # claim: \`owner\` is never \`bytes\`.
        self.note: str | None = str(owner)  # claim: \`note\` is never \`None\`.

    def add(self, count: int | str) -> str:  # claim: \`count\` is never \`str\`.
        return str(count)

@dataclass
class _Line:
    key: str
    price: int | None = field(default=0)  # claim: \`price\` is never \`None\`.

def use(numbers: set[int]) -> None:
    numbers.add(1)
    label: str | None = _pad("a", 1)  # claim: \`label\` is never \`None\`.
    print(label, _pad("b", width=len(numbers)), _clip(2), _open("w"), _Cart("me").add(3), _Line("k", 4))
`,
  "shop/handled.py": `from typing import Literal

def _by_truth(x: int | None) -> int:  # claim: \`x or 0\` at shop/handled.py:4 may be there to handle it
    return x or 0

def _by_class(x: list[int] | str) -> bool:  # claim: \`isinstance(x, (list, bytes))\` at shop/handled.py:7 still
    return isinstance(x, (list, bytes))

def _by_case(x: Literal["r", "w"]) -> None:  # claim: \`case 'w'\` at shop/handled.py:11 still handles it
    match x:
        case 'w':
            print("x is None")

def _by_habit(seconds: int | float) -> str:  # held: usual to accept both
    return str(seconds)

print(_by_truth(1), _by_class("a"), _by_habit(1))
_by_case("r")
`,
  "shop/relayed.py": `import json

def size(text: str) -> int | None:  # held: shop/relayed.py:6 assigns \`Any\` on the way
    found = 1
    if text:
        found = json.loads(text)
    return found

def code(text: str) -> int | bytes:  # held: shop/relayed.py:12 has a type error
    found = 1
    if text:
        found = text.encode()
    return found

def key(text: str) -> int | bytes:  # held: shop/relayed.py:18 has a type error
    found = 1
    if text:
        found = text.encode()  # type: ignore[assignment]
    return found
`,
  "shop/keyed.py": `from typing import TypedDict

class _Options(TypedDict):
    limit: int

def _cut(limit: int | None) -> int:  # held: which may hold more than its type says
    return 0 if limit is None else limit

class _Sections(TypedDict):
    limits: dict[str, int]

def _limit_of(sections: _Sections, name: str) -> int:
    limit: int | None = sections["limits"][name]  # held: which may hold more than its type says
    return 0 if limit is None else limit

def _show(limit: int | None) -> str:  # claim: \`limit\` is never \`None\`.
    return str(limit)

class _Command:
    def __init__(self, options: _Options) -> None:
        self.limit = options["limit"]

    def run(self) -> None:
        print(_cut(self.limit), _show(self.limit))
`,
  "shop/broken.py": "def _parsed(x: int | None) -> None:  # held: tests/old.py names it\n    print(x)\n_parsed(1)\n",
  "tests/old.py": "print _parsed(None) )\n",
  "shop/untyped.py": `import argparse
from typing import Any, TextIO
import fancy  # type: ignore

def _greet(name: str | None) -> None:  # held: shop/untyped.py:17 passes \`Any\`
    print(name)

class _Column:
    def __init__(self, width: int | str = "auto") -> None:  # held: passes \`**options\`
        print(width)

def writer(out: TextIO) -> TextIO | fancy.Writer:  # held: returns \`
    return fancy.wrap(out) if out.isatty() else out

def main(parser: argparse.ArgumentParser, options: Any, items: list[Any]) -> None:
    _greet("you")
    _greet(parser.parse_args().name)
    print(_Column(**options), _first(items))
    _Store().put(1)
    options.put(None)

def _first(items: list[int] | list[str]) -> None:  # held: passes \`list[Any]\`
    print(items)

class _Store:
    def put(self, item: int | None) -> None:  # held: an object whose class is not known
        print(item)
`,
  "shop/unchecked.py": `def _from_untyped(x: int | None) -> None:  # held: shop/unchecked.py:8
    print(x)

def _from_lambda(x: int | None) -> None:  # held: shop/unchecked.py:10 passes
    print(x)

def untyped(value):
    _from_untyped(value)

later = lambda value: _from_lambda(value)

def _from_tests(x: int | None) -> None:  # held: tests/test_shop.py:3 is not checked
    print(x)

def _ignored(x: int | str) -> None:  # held: shop/unchecked.py:23 is not checked
    print(x)

class _Text(str): ...

def main() -> None:
    _from_untyped(1); _from_lambda(1)
    _from_tests(1); _ignored(1)
    _ignored(_Text())  # type: ignore[arg-type, unused-ignore]  # ty: ignore[invalid-argument-type]
`,
  "tests/test_shop.py": "from shop.unchecked import _from_tests as call\n\ncall(None)\n",
  "shop/_hooks.py": `def on_exit(code: int | None) -> None:  # held: hands \`_hooks.on_exit\` over
    print(code)

def by_table(code: int | None) -> None:  # held: hands \`by_table\` over
    print(code)

def by_name(code: int | None) -> None:  # held: names \`by_name\` in a string
    print(code)

def never_called(code: int | None) -> None:  # held: no call of it was found
    print(code)

class Visitor:
    def visit(self, kind: str) -> None:
        getattr(self, f"visit_{kind}")(None)
        self.visit_leaf(1)

    def visit_leaf(self, leaf: int | None) -> None:  # held: may reach it through \`getattr(
        print(leaf)

TABLE = {"a": by_table}
on_exit(1); by_table(1); by_name(1)
`,
  "shop/threads.py": `import threading
from . import _hooks

threading.Thread(target=_hooks.on_exit, args=(None,))
getattr(_hooks, "by_name")(None)
`,
  "shop/loaded.py": `import dataclasses
import json
from typing import Any, TypedDict
import loader  # type: ignore

@loader.dataclass
class _Order:
    note: str | None = "a"  # held: is decorated with \`loader.dataclass\`

class _Row(TypedDict):
    cell: int | None  # held: builds on \`TypedDict\`

@dataclasses.dataclass
class _Config:
    port: int | None  # held: hands \`_Config\` over

@dataclasses.dataclass
class _Point:
    depth: int | None  # held: may set \`depth\` in a copy

class _State:
    level: int | None = 1  # held: may reach it through \`setattr(

class _Options:
    def fill(self, key: str, value: Any) -> None:
        super().__setattr__(key, value)

class _Colours(_Options):
    depth_of_colour: int | None = 1  # held: may reach it through \`super().__setattr__(

class _Span:
    def __init__(self, text: str) -> None:
        self.low: int | None = 1  # held: other than by a plain assignment
        self.low, _ = json.loads(text)

def main(data: Any, key: str) -> None:
    print(_Config(1), loader.load(_Config, data), _Row(cell=1), dataclasses.replace(_Point(1), depth=data))
    setattr(_State(), key, None)
`,
  "shop/_public.py": `def make_label(text: str | None) -> str:  # held: public-input
    return str(text)

make_label("a")
`,
  "shop/inherited.py": `class _Base:
    def __init__(self, size: int | None) -> None:  # held: public-input
        print(size)

class Box(_Base): ...

class _Handle:
    def seek(self, offset: int | None) -> None:  # held: public-input
        print(offset)

def handle() -> _Handle:
    return _Handle()

Box(1); handle().seek(1)
`,
  "shop/skipped.py": `import sys

def version() -> int | None:  # held: shop/skipped.py:6
    if sys.version_info >= (3, 9):
        return 1
    return None

def platform(found: int | None) -> int | None:  # held: shop/skipped.py:11
    found = 1
    if sys.platform == "plan9":
        found = None
    return found

def ruled_out(number: int) -> int | None:  # held: shop/skipped.py:16
    if not isinstance(number, int):
        return None
    return number

def branch(number: int) -> int | None:  # held: shop/skipped.py:20
    return number if isinstance(number, int) else None

def falls_off() -> int | None:  # held: can reach the end without a \`return\`
    if sys.version_info >= (3, 9):
        return 1

if sys.platform == "plan9":
    LIMIT = None
else:
    LIMIT = 1

def limit() -> int | None:  # held: which is defined in more than one way
    return LIMIT

Fraction = None
try:
    from fractions import Fraction  # type: ignore
except ImportError:
    pass

def parse(text: str) -> float | bytes:  # held: shop/skipped.py:42
    if Fraction:
        return Fraction(text)
    return 1.5

class _Late:
    port: int = None  # type: ignore[assignment]

    def _port(self) -> int | None:  # held: behind an ignore comment
        return self.port
`,
  "shop/covered.py": `import enum
from datetime import date, datetime
from http import HTTPStatus
from typing import Literal, NewType, NoReturn

UserId = NewType("UserId", int)

class Color(enum.StrEnum):
    RED = "red"

def when() -> datetime | date:  # held: datetime
    return datetime.now()

def status(ok: bool) -> int | HTTPStatus:  # held: HTTPStatus
    return HTTPStatus.OK if ok else 500

def color() -> Color | str:  # held: Color
    return Color.RED

def user(number: int) -> UserId | int:  # held: does not tell \`UserId\`
    return number

def leave(number: int) -> int | NoReturn:  # held: does not tell \`NoReturn\`
    return number

def ratio(number: float) -> int | float:  # held: \`int
    return number

def mode(text: str) -> Literal["r", "w"] | str:  # held: does not tell
    return text
`,
  "shop/subclassed.py": `import argparse
from typing import Any

class _Source:
    def read(self) -> str | None:  # held: no value gets there
        msg = "Subclasses read."
        raise NotImplementedError(msg)

    def _on_error(self, error: Exception | None) -> bool:  # held: does not use \`error\`
        return False

    def _title(self) -> str | None:  # held: defines \`_title\` too
        return repr(self)

class _Untitled(_Source):
    def _title(self):
        return {}.get(self)

class Plugin:
    def prefix(self) -> str | None:  # held: public-input
        return "plugin"

class _Action(argparse.Action):
    def format_usage(self, width: int | None = 1) -> str:  # held: builds on \`argparse.Action\`
        return str(width) + self.format_usage(2)

_Source()._on_error(ValueError())
`,
};
