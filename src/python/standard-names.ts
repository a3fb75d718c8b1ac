export const BUILTIN_ALIASES = ["List", "Dict", "Set", "FrozenSet", "Tuple", "Type"];

/** The names of `typing` that we act on, which `from typing import *` brings in. */
export const TYPING_NAMES = new Set([
  ...BUILTIN_ALIASES,
  ...`AbstractSet Annotated Any AsyncGenerator AsyncIterable AsyncIterator Callable ClassVar Collection Final Generator
    Generic Iterable Iterator Literal Mapping NamedTuple Never NoReturn NotRequired Optional ParamSpec Protocol ReadOnly
    Required Sequence TypeAlias TypedDict TypeGuard TypeIs TypeVar TypeVarTuple Union Unpack overload override`.split(
    /\s+/,
  ),
]);

/** The names that we act on, which `from collections.abc import *` brings in. */
export const ABC_NAMES = new Set(
  "AsyncGenerator AsyncIterable AsyncIterator Callable Collection Generator Iterable Iterator Mapping Sequence Set".split(
    " ",
  ),
);

export function isTypingModule(name: string): boolean {
  return /^(typing|typing_extensions|collections\.abc|builtins)(\.|$)/.test(name);
}

/**
 * One name for each standard type: `typing.List` is `builtins.list`, and what `typing_extensions` and
 * `collections.abc` share with `typing` goes by `typing`.
 */
export function canonicalName(name: string): string {
  if (name === "collections.abc.Set") return "typing.AbstractSet";
  const [, member] = /^(?:typing|typing_extensions|collections\.abc)\.(\w+)$/.exec(name) ?? [];
  if (member === undefined) return name;
  return BUILTIN_ALIASES.includes(member) ? `builtins.${member.toLowerCase()}` : `typing.${member}`;
}

const words = (list: string) => list.split(/\s+/);

/** More names of `typing`, each with the `8` of the Python 3.8 that brought it. */
export const TYPING_SINCE = new Map(
  Object.entries({
    0: `Awaitable BinaryIO Container Coroutine Hashable IO ItemsView KeysView MutableMapping MutableSequence MutableSet
      Reversible Sized TextIO ValuesView`,
    8: "Final Literal Protocol SupportsIndex TypedDict",
    9: "Annotated",
    10: "Concatenate ParamSpec TypeAlias TypeGuard",
    11: "LiteralString Never NotRequired Required Self TypeVarTuple Unpack",
    13: "ReadOnly TypeIs",
  }).flatMap(([minor, names]) => words(names).map((name) => [name, Number(minor)] as const)),
);

const BUILTIN_CLASSES = new Set(
  words(`bool bytearray bytes complex dict float frozenset int list memoryview object range set slice str tuple type
    BaseException Exception ArithmeticError AssertionError AttributeError ImportError IndexError KeyError LookupError
    OSError RuntimeError TypeError ValueError Warning`),
);

/** Those that people write in annotations. A checker also prints some, such as `function`, that exist only in stubs. */
export function isBuiltinClass(name: string): boolean {
  return BUILTIN_CLASSES.has(name);
}

/** Many classes are generic only in their stubs, and `[...]` after them raises. These are safe from Python 3.9 on. */
export function isGenericAtRunTime(canonical: string): boolean {
  return /^(typing\.\w+|builtins\.(list|dict|set|frozenset|tuple|type)|collections\.(deque|defaultdict|OrderedDict|Counter|ChainMap)|re\.(Pattern|Match)|os\.PathLike)$/.test(
    canonical,
  );
}

const STANDARD_MODULES = new Set(
  words(`abc argparse array ast asyncio atexit base64 bisect builtins calendar codecs collections concurrent configparser
    contextlib contextvars copy csv ctypes dataclasses datetime decimal difflib email enum errno fnmatch fractions
    functools gc getpass gettext glob gzip hashlib heapq hmac html http importlib inspect io ipaddress itertools json
    keyword locale logging math mimetypes multiprocessing numbers operator os pathlib pickle pkgutil platform posixpath
    pprint queue random re secrets select shlex shutil signal socket sqlite3 ssl stat statistics string struct subprocess
    sys sysconfig tarfile tempfile textwrap threading time tokenize traceback types typing unicodedata unittest urllib
    uuid warnings weakref xml zipfile zlib`),
);

/** The common modules of the standard library that every supported Python has. */
export function isStandardModule(name: string): boolean {
  return STANDARD_MODULES.has(name.split(".")[0] as string);
}

const OPTIONAL_MODULE =
  /^(_\w+|bz2|curses|dbm|fcntl|graphlib|grp|lzma|mmap|msvcrt|nt|posix|pty|pwd|readline|resource|syslog|termios|tkinter|tomllib|tty|winreg|winsound|zoneinfo)(\.|$)/;

/** Those, and the ones that only some platforms or versions have. */
export function isInStandardLibrary(name: string): boolean {
  return isStandardModule(name) || OPTIONAL_MODULE.test(name);
}
