import { groupBy } from "../../groups.ts";
import type { Edit } from "../../python/edits.ts";
import { contains, type Span } from "../../python/expression.ts";
import type { Import, Module } from "../../python/model.ts";
import { insertAfter, lineEndingOf, relativeName } from "../../python/spelling.ts";
import { isInStandardLibrary } from "../../python/standard-names.ts";
import { type ImportItem, type ImportStatement, importStatementsOf, linesOf } from "./import-statements.ts";

// Adds and removes imports where isort would. An addition only inserts text, so any number of them can be applied together.

/** `from source import name`, or `import source`. */
export interface NewImport {
  readonly source: string;
  readonly name?: string | undefined;
}

export function importEdits(module: Module, added: readonly NewImport[], removed: ReadonlySet<Import>): Edit[] {
  const distinct = new Map(added.map((one) => [sortKey(one, module), one]));
  const wanted = [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, one]) => one);
  const opening = openingImports(module);
  const isOneALine =
    opening.every(({ items }) => items.length === 1) &&
    [...groupBy(opening, ({ from }) => from)].some(([from, same]) => from !== undefined && same.length > 1);
  const byHost = groupBy(wanted, ({ source, name }) =>
    name === undefined || isOneALine
      ? undefined
      : opening.find((one) => one.from !== undefined && one.source === source && canEditList(one, module)),
  );
  const emptied = importStatementsOf(module).filter(
    (statement) => !byHost.has(statement) && statement.items.every(({ binding }) => removed.has(binding)),
  );
  const inLists = importStatementsOf(module).flatMap((statement) => {
    const names = byHost.get(statement)?.map(({ name }) => name as string) ?? [];
    return emptied.includes(statement) ? [] : listEdits(statement, names, removed, module);
  });
  const ownLines = groupBy(byHost.get(undefined) ?? [], (one) =>
    isOneALine || one.name === undefined ? one : one.source,
  );
  const insertions = [...ownLines.values()].map((group) => newStatement(group, opening, module));
  return [...inLists, ...insertions, ...deletions(emptied, [...inLists, ...insertions], module)];
}

/** Those that have run before any annotation is reached. */
function openingImports(module: Module): ImportStatement[] {
  const limit = module.sites[0]?.annotation.start ?? module.text.length;
  const firstFunction = module.functions[0]?.statement.start ?? limit;
  return importStatementsOf(module).filter(
    ({ isTopLevel, end }) => isTopLevel && end <= Math.min(limit, firstFunction),
  );
}

/** A comment between names that share lines could end up beside the wrong one. */
export function canEditList(statement: ImportStatement, module: Module): boolean {
  return hasLinePerName(statement, module) || !module.comments.some((comment) => contains(statement, comment));
}

function hasLinePerName({ items }: ImportStatement, module: Module): boolean {
  return items.every((item) => {
    const { start, end } = linesOf(item, module);
    return /^\s*,\s*(#.*\s*)?$/.test(module.text.slice(start, item.start) + module.text.slice(item.end, end));
  });
}

function listEdits(statement: ImportStatement, names: string[], removed: ReadonlySet<Import>, module: Module): Edit[] {
  const { items } = statement;
  const [first, last] = [items[0], items.at(-1)] as [ImportItem, ImportItem];
  const isGone = ({ binding }: ImportItem) => removed.has(binding);
  const successorOf = (name: string) =>
    items.find((item) => !isGone(item) && nameKey(module.text.slice(item.start, item.end)) > nameKey(name));
  if (hasLinePerName(statement, module)) {
    const indent = module.text.slice(linesOf(first, module).start, first.start);
    const insertions = names.map((name) => {
      const next = successorOf(name);
      const at = next ? linesOf(next, module).start : linesOf(last, module).end;
      return insertion(at, `${indent}${name},${lineEndingOf(module)}`);
    });
    return [...insertions, ...items.filter(isGone).map((item) => deletion(linesOf(item, module)))];
  }
  const firstKept = items.findIndex((item) => !isGone(item));
  if (firstKept < 0) return [{ start: first.start, end: last.end, text: names.join(", ") }];
  const insertions = names.map((name) => {
    const next = successorOf(name);
    return next ? insertion(next.start, `${name}, `) : insertion(last.end, `, ${name}`);
  });
  const withComma = (item: ImportItem, index: number): Span =>
    index < firstKept
      ? { start: item.start, end: (items[index + 1] as ImportItem).start }
      : { start: (items[index - 1] as ImportItem).end, end: item.end };
  return [...insertions, ...items.flatMap((item, index) => (isGone(item) ? deletion(withComma(item, index)) : []))];
}

function newStatement(group: [NewImport, ...NewImport[]], opening: readonly ImportStatement[], module: Module): Edit {
  const [{ source, name }] = group;
  const isRelative = sectionOf(source, module) === OWN && module.imports.some(({ relative }) => relative);
  const names = group.map((one) => one.name).join(", ");
  const statement = name
    ? `from ${isRelative ? relativeName(source, module) : source} import ${names}`
    : `import ${source}`;
  const newline = lineEndingOf(module);
  const keyOf = ({ source, from, items }: ImportStatement) =>
    sortKey({ source, name: from && items[0]?.binding.name }, module);
  const section = opening.filter((other) => sectionOf(other.source, module) === sectionOf(source, module));
  const isEarlier = (other: ImportStatement) => keyOf(other) < sortKey(group[0], module);
  const previous = (section.length > 0 ? section : opening).findLast(isEarlier);
  const gap = section.length > 0 ? "" : newline;
  if (previous) return insertion(previous.lines.end, gap + statement + newline);
  const next = section[0] ?? opening[0];
  // A `__future__` import that shares its line is not among the opening ones, and must stay first.
  const isBlocked = module.imports.some((one) => one.source === "__future__" && one.statement.end > (next?.start ?? 0));
  if (next && !isBlocked) return insertion(next.lines.start, statement + newline + gap);
  if (module.header) {
    const edit = insertAfter(module.header, statement, module);
    return edit.text.startsWith(";") ? edit : { ...edit, text: newline + edit.text };
  }
  const isDefinition = /^(@|(async|def|class)\s)/.test(module.text.slice(module.codeStart));
  return insertion(module.codeStart, statement + newline.repeat(isDefinition ? 3 : 2));
}

/** Whole statements go with their lines, and with a guard that holds nothing else. */
function deletions(emptied: readonly ImportStatement[], others: readonly Edit[], module: Module): Edit[] {
  const spans = [...groupBy(emptied, ({ guard, start }) => guard?.lines.start ?? start).values()].flatMap((group) =>
    group[0].guard?.statements === group.length ? group[0].guard.lines : group.map(({ lines }) => lines),
  );
  const runs: Span[] = [];
  for (const span of spans) {
    const previous = runs.at(-1);
    const follows = previous && module.text.slice(previous.end, span.start).trim() === "";
    const isSplit = previous && others.some(({ start }) => previous.end <= start && start <= span.start);
    runs.push(follows && !isSplit ? { start: (runs.pop() as Span).start, end: span.end } : span);
  }
  return runs.map((run) => {
    const padded = withBlankLines(run, module);
    return deletion(others.some(({ start }) => padded.start <= start && start <= padded.end) ? run : padded);
  });
}

/** Where lines stood between blank ones, those above go too; at the top of the file, those below. */
function withBlankLines({ start, end }: Span, { text }: Module): Span {
  const below = /^(?:[ \t]*(?:\r\n?|\n))*/.exec(text.slice(end))?.[0] ?? "";
  const before = text.slice(0, start).trimEnd();
  if (below === "") return { start, end };
  if (before === "") return { start, end: end + below.length };
  const lineEnd = /^[ \t]*(?:\r\n?|\n)/.exec(text.slice(before.length))?.[0] ?? "";
  return { start: before.length + lineEnd.length, end };
}

const [FUTURE, STANDARD, LIBRARY, OWN] = [0, 1, 2, 3];

function sectionOf(source: string, module: Module): number {
  if (source === "__future__") return FUTURE;
  if (isInStandardLibrary(source)) return STANDARD;
  const isOwn = source === "" || source.split(".")[0] === module.name.split(".")[0];
  return isOwn || module.index.layout.fileOf(source, module.file) ? OWN : LIBRARY;
}

function sortKey({ source, name }: NewImport, module: Module): string {
  return [sectionOf(source, module), name ? 1 : 0, source.toLowerCase(), nameKey(name ?? "")].join(" ");
}

/** Constants, then classes, then functions. */
function nameKey(name: string): string {
  const kind = /^[A-Z][A-Z\d_]+\b/.test(name) ? 0 : /^[A-Z]/.test(name) ? 1 : 2;
  return `${kind}${name.toLowerCase()} ${name}`;
}

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function deletion({ start, end }: Span): Edit {
  return { start, end, text: "" };
}
