import type { Module } from "../../python/model.ts";
import { resolveName } from "../../python/names.ts";
import { membersOf, type ShownType } from "../../python/shown-type.ts";
import { isBuiltinClass } from "../../python/standard-names.ts";
import { dottedParts, type Excerpt, identifiersIn, type Syntax, scopeOf, sourceOf } from "../../python/syntax.ts";

// From the types that a checker shows to those that a person would write.

/** Each member once, with `None` last: `str` for `Literal["a"]`, and no `bool` beside `int`. */
export function plainMembers(types: readonly ShownType[]): ShownType[] {
  const all = types.flatMap(membersOf).flatMap((type): ShownType[] => {
    if (type.name === "Literal") return type.items.map(({ text }) => named(classOfValue(text)));
    if (type.name === "LiteralString") return [named("str")];
    const items = type.items.map((item) => unionOf(plainMembers([item])));
    return [{ name: type.name, items, text: textOf({ ...type, items }, ({ name }) => name) }];
  });
  const has = (name: string) => all.some((type) => type.name === name);
  const isCovered = ({ name }: ShownType) => (name === "bool" && has("int")) || (name === "int" && has("float"));
  const distinct = new Map(all.filter((type) => !isCovered(type)).map((type) => [type.text, type]));
  return [...distinct.values()].sort((a, b) => Number(a.name === "None") - Number(b.name === "None"));
}

export function unionOf(members: readonly ShownType[]): ShownType {
  const [only, other] = members;
  return only && !other ? only : { name: "|", items: members, text: members.map(({ text }) => text).join(" | ") };
}

/** For `writeType`. A checker prints `date`, and the project's own code shows that this is `datetime.date`. */
export function qualifiedText(type: ShownType, module: Module): string {
  return textOf(type, ({ name }) => (name === "None" || isBuiltinClass(name) ? name : (homeOf(name, module) ?? name)));
}

function homeOf(name: string, module: Module): string | undefined {
  const homesIn = (modules: readonly Module[]) => [
    ...new Set(
      modules
        .flatMap((one) => identifiersIn(one, name))
        .flatMap((word) => {
          const parts = dottedParts(word.field === "attribute" ? (word.parent as Syntax) : word);
          const { importedAs, definition } = parts ? resolveName(parts, scopeOf(word), word.start) : {};
          return !definition && importedAs?.endsWith(`.${name}`) ? importedAs : [];
        }),
    ),
  ];
  const own = homesIn([module]);
  const isOfProject = module.index.modulesWithClass(name).length > 0;
  const [home, other] = own.length > 0 || isOfProject ? own : homesIn(module.index.modulesMentioning(name));
  return other === undefined ? home : undefined;
}

function textOf(type: ShownType, nameOf: (type: ShownType) => string): string {
  const { name, items, text } = type;
  const inner = items.map((item) => textOf(item, nameOf));
  if (name === "|") return inner.join(" | ");
  if (name === "[]") return text === "()" ? text : `[${inner.join(", ")}]`;
  const isOpenEnded = name === "tuple" && /,\s*\.\.\.\]$/.test(text);
  return items.length === 0
    ? nameOf(type)
    : `${nameOf(type)}[${[...inner, ...(isOpenEnded ? ["..."] : [])].join(", ")}]`;
}

function classOfValue(value: string): string {
  if (/^b?["']/.test(value)) return value.startsWith("b") ? "bytes" : "str";
  if (/^-?\d/.test(value)) return "int";
  return /^(True|False)$/.test(value) ? "bool" : (value.split(".").at(-2) ?? value);
}

function named(name: string): ShownType {
  return { name, text: name, items: [] };
}

/** It has no items, so it fits whatever is wanted and shows nothing. */
export function isEmptyDisplay(value: Excerpt | undefined): boolean {
  return /^(\[\s*\]|\{\s*\}|(list|dict|set|frozenset|tuple)?\(\s*\))$/.test(value ? sourceOf(value) : "");
}
