const BUILTIN_ALIASES = ["List", "Dict", "Set", "FrozenSet", "Tuple", "Type"];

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
