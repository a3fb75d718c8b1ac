// A line that ends in `#> rule: text` has that finding, whose edit or else message holds the text. No other line has one.

export const BASE = {
  "pyrefly.toml": "",
  "shop/__init__.py": "",
  "shop/models.py": `from decimal import Decimal


class Cart:
    pass


class Basket(Cart):
    pass


def price() -> Decimal:
    return Decimal(1)


def cart() -> Cart:
    return Cart()
`,
  "shop/meant.py": `import json
from collections.abc import Callable
from typing import TypedDict

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()
Key = int | str


@app.get("/")
def route(page: int) -> None:
    print(page)


class Message(BaseModel):
    labels: dict[str, str]


class Row(TypedDict):
    labels: dict[str, str]


class Calls:
    key: Key

    def __init__(self, key: Key) -> None:
        self.key = key
        self.seen: list[str] = []

    def __contains__(self, item: str) -> bool:
        return not item


def notify(action: Callable[[bytes], None]) -> None:
    action(b"")


def check(arguments: dict[str, str]) -> None:
    print(arguments.get("file"))


def unchanged(arguments: dict[str, str]) -> None:
    print(arguments.get("file"))


def gather(rows: list[int], text: str) -> None:
    print(rows, text)


def main() -> None:
    check(json.loads("{}"))


def again() -> None:
    unchanged(json.loads("{}"))
`,
  "shop/old_name.py": `def renamed(count: int) -> int:
    return count
`,
  "shop/weak.py": `import json
from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

T = TypeVar("T")


def greet(name: str) -> str:
    return name.title()


def first(items: list[T]) -> T:
    return items[0]


def counts() -> dict[str, int]:
    return {"a": 1}


def empty() -> list[T]:
    return []


def guessed(text: str) -> None:
    found: int = json.loads(text)
    print(found)


def bare() -> dict[str, int]:
    return {"a": 1}


def inside(rows: list[tuple[str, int]]) -> None:
    print(rows)


def stripped(text: str, times: int = 2) -> str:
    return text * times


def load(text: str) -> list[int]:
    return json.loads(text)


def now_loaded(text: str) -> int:
    return len(text)


def member(name: str) -> int:
    value: int = getattr(json, name)
    return value


def through(text: str) -> int:
    return now_loaded(text)


def fed(amount: int) -> None:
    print(amount)


def outgrown(key: str) -> None:
    print(key)


def flexible(value: str) -> str:
    return str(value)


def rounded(total: Decimal) -> None:
    print(total)


def hook(call: Callable[[int], str]) -> None:
    print(call)


def shown(value: object, extra: dict[str, object], rest: list[object]) -> None:
    print(value, extra, rest)


def joined(*words: str, **options: dict[str, int]) -> None:
    print(words, options)


class Store:
    def save(self, key: str) -> None:
        raise NotImplementedError


def silenced(name: str) -> None:
    print(name)


def uncalled(total: Decimal, rows: dict[str, int | str] | None = None) -> None:
    print(total, rows)


def decoded(text: str) -> Decimal:
    return json.loads(text)


LIMIT: int = 3
WIDE: int | None = 3
rounded(Decimal(1))
`,
};

export const CHANGE = {
  "shop/meant.py": `import json
from collections.abc import Callable
from typing import Any, TypedDict

from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()
Key = int | str


@app.get("/")
def route(page: Any) -> None:
    print(page)


class Message(BaseModel):
    labels: dict[str, Any]


class Row(TypedDict):
    labels: dict[str, Any]  #> weakened-annotation: labels: dict[str, str]


class Calls:
    def __init__(self, key: Key) -> None:
        self.key = key
        self.seen: list[tuple] = []

    def __contains__(self, item: Any) -> bool:
        return not item


def notify(action: Callable[[bytes], Any]) -> None:
    action(b"")


def check(arguments: dict[str, Any]) -> None:
    print(arguments.get("file"), arguments.get("abort"))


def unchanged(arguments: dict[str, Any]) -> None:  #> weakened-annotation: dict[str, str]
    print(arguments.get("file"))


def gather(rows: list[Any], text: str) -> None:
    rows.append(json.loads(text))


@app.get("/count")
def count() -> Any:
    return 1


def main() -> None:
    check(json.loads("{}"))


def again() -> None:
    unchanged(json.loads("{}"))
`,
  "shop/new_name.py": `from typing import Any


def renamed(count: Any) -> int:  #> weakened-annotation: (count: int)
    return count
`,
  "shop/weak.py": `import json
from collections.abc import Callable
from typing import Any, TypeVar

from shop.models import price

T = TypeVar("T")


def first(items: list[Any]) -> Any:  #> weakened-annotation: (items: list[T]) -> T:
    return items[0]


def empty() -> list[Any]:
    return []


def guessed(text: str) -> None:
    found = json.loads(text)
    print(found)


def counts() -> Any:  #> weakened-annotation: -> dict[str, int]:
    return {"a": 1, "b": 2}


def bare() -> dict:  #> weakened-annotation: -> dict[str, int]:
    return {"a": 1}


def greet(name: Any) -> str:  #> weakened-annotation: (name: str)
    return name.title()


def inside(rows: list[tuple[str, Any]]) -> None:  #> weakened-annotation: list[tuple[str, int]]
    print(rows)


def stripped(text, times=2):  #> weakened-annotation: (text: str, times: int = 2) -> str:
    return text * times


def load(text: str) -> Any:  #> weakened-annotation: -> list[int]:
    return json.loads(text)


def now_loaded(text: str) -> Any:
    return json.loads(text)


def member(name: str) -> Any:
    value: Any = getattr(json, name)
    return value


def through(text: str) -> Any:
    return now_loaded(text)


def fed(amount: Any) -> None:
    print(amount)


def outgrown(key: Any) -> None:
    print(key)


def flexible(value: Any) -> str:
    return "" if isinstance(value, bytes) else str(value)


def rounded(total: Any) -> None:  #> weakened-annotation: +from decimal import Decimal
    print(total)


def hook(call: Callable[..., str]) -> None:
    print(call)


def shown(value: Any, extra: dict[str, Any], rest: list[Any]) -> None:
    print(value, extra, rest)


def joined(*words: Any, **options: Any) -> None:
    print(words, options)


class Store:
    def save(self, key: Any) -> None:
        raise NotImplementedError


def silenced(name: Any) -> None:  # pragma: no mutate
    print(name)


def uncalled(total: Any, rows: dict[str, Any] | None = None) -> None:
    print(total, rows)


def decoded(text: str) -> Any:
    return json.loads(text)


LIMIT = 3
WIDE = 3
rounded(price())
fed(json.loads("1"))
outgrown(1)
member("dumps")(1)
`,
  "shop/vague.py": `import json
from collections.abc import Iterator, Sequence
from typing import Any

from shop import models
from shop.models import cart


def _total(a: int, b: int) -> Any:  #> needless-any: -> int:
    return a + b


def label(flag: bool) -> Any:  #> needless-any: -> str | None:
    return "a" if flag else None


def names(flag: bool) -> list:  #> needless-any: -> list[str]:
    return ["a"] if flag else []


def sizes(name: str) -> dict[str, Any]:  #> needless-any: -> dict[str, int]:
    return {name: len(name)}


def pair(name: str) -> tuple:  #> needless-any: -> tuple[str, int]:
    return name, len(name)


def each(count: int) -> Iterator[Any]:  #> needless-any: -> Iterator[int]:
    yield count


def cost() -> Any:  #> needless-any: +from decimal import Decimal
    return models.price()


def mine() -> Any:  #> needless-any: Cart:
    return cart()


def _first(items: Sequence[Any]) -> None:  #> needless-any: Sequence[str]
    print(items[0])


def _grow(items: list[Any], text: str) -> None:
    items.append(json.loads(text))


def _kind(value: Any) -> bool:
    return isinstance(value, int)


def _many(*args: Any, **kwargs: Any) -> None:
    print(args, kwargs)


def public(value: Any) -> None:
    print(value)


def loaded(text: str) -> Any:
    return json.loads(text) if text else 0


def partly(text: str) -> list[Any]:
    return [1, json.loads(text)]


def partly_dict(text: str) -> dict[str, Any]:
    return {"a": 1, "b": json.loads(text)}


def nested_record(name: str) -> dict[str, Any]:
    return {"name": name, "tags": [name], "attrs": {"id": name}}


def record(name: str) -> dict[str, Any]:
    return {"name": name, "size": 1}


def wide(a: int, b: str, c: bytes, d: list[int]) -> Any:
    return a if a else b if b else c if c else d


def reassigned(text: str) -> Any:
    size = 1
    if text:
        size = json.loads(text)
    return size


def appended(text: str) -> list[Any]:
    sizes = [1]
    sizes.append(json.loads(text))
    return sorted(sizes)


def keyed(text: str) -> dict[str, Any]:
    sizes = {"a": 1}
    sizes["b"] = json.loads(text)
    same = sizes
    return same


def lent(text: str) -> list[Any]:
    words = [text]
    _grow(words, text)
    return words


def gathered(words: list[str]) -> list[Any]:  #> needless-any: -> list[int]:
    sizes = [len(words)]
    for word in words:
        size = len(word)
        size += 1
        sizes.append(size)
    return sizes


def kind() -> type:
    return str


class Log:
    def __init__(self, text: str) -> None:
        self._lines = [text]
        self._lines.append(json.loads(text))

    def lines(self) -> list[Any]:
        return self._lines


def misused() -> Any:
    return 1


class _Box:
    def __init__(self, size: int) -> None:
        self._size: Any = size  #> needless-any: self._size: int

    def __getattr__(self, name: str) -> Any:
        return name


def boxed() -> Any:
    return _Box(1)


def _skip(kinds: tuple[Any, ...] = ("a",)) -> None:
    print(kinds)


def use(words: list[str], text: str) -> None:
    count: Any = len(words)  #> needless-any: count: int
    later: dict[str, Any] = {"a": 1}
    later["b"] = json.loads(text)
    _first(words)
    _skip()
    _grow(words, text)
    _many(count, a=later)
    public(_kind(1))
    misused().upper()
`,
  "shop/hidden.py": `from shop.models import Basket, Cart

table: dict[str, int] = {}


def find(k: str) -> int:
    return table.get(k)  # type: ignore  #> hidden-member: do not allow for \`None\`: shop/hidden.py:27


def peek(k: str) -> int:
    return table.get(k)  # type: ignore  #> hidden-member: -> int | None:


def either(value: Basket | str) -> Cart:
    return value  # type: ignore  #> hidden-member: -> Cart | str:


def down(value: Cart) -> Basket:
    return value  # type: ignore


def other(value: Cart) -> int | None:
    return len(value)  # type: ignore


def twice() -> int:
    return find("a") * 2
`,
};
