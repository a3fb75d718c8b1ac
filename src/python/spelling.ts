import { memo } from "../memo.ts";
import type { Edit } from "./edits.ts";
import type { Span } from "./expression.ts";
import { type Binding, type Import, type Module, type Site, scopeChain } from "./model.ts";
import { bindingOf, exported, type Reference, resolveName } from "./names.ts";
import { qualified } from "./read-imports.ts";
import { ABC_NAMES } from "./standard-names.ts";
import { codeOnly } from "./tokens.ts";

// How to write a type at a place in a file: by a name that the file has, else with a new import.

/** A site, or an empty span where one could be. */
export interface Slot extends Pick<Site, "scope" | "signatureOf" | "typingOnly"> {
  readonly annotation: Span;
}

/** A place in an annotation. */
export interface Place {
  readonly site: Slot;
  readonly quoted: boolean;
}

export interface Spelling {
  readonly text: string;
  readonly imports: readonly Edit[];
  /** The qualified names under which the mutated file imports what `text` mentions. */
  readonly importedNames?: readonly string[];
}

/** Python evaluates the annotation when it reaches it, so its names must exist by then. */
export function isEvaluated({ site, quoted }: Place): boolean {
  const isLocalVariable = !site.signatureOf && site.scope.owner?.kind === "function";
  return !quoted && !site.typingOnly && !isLocalVariable && !defersAnnotations(site.scope.module);
}

const defersAnnotations = memo(
  ({ file, imports }: Module) =>
    file.endsWith(".pyi") || imports.some(({ target }) => target === "__future__.annotations"),
);

/**
 * Spells a name of `typing`, such as `Sequence`. `like` is the name that it replaces: `t.List` gives `t.Sequence`,
 * and `List` an import from `typing` where `list` gives one from `collections.abc`.
 */
export function spellStandard(name: string, place: Place, like: readonly string[] = []): Spelling {
  const { scope, annotation } = place.site;
  const abcName = name === "AbstractSet" ? "Set" : name;
  const inAbc = ABC_NAMES.has(abcName);
  const targets = [...(inAbc ? [`collections.abc.${abcName}`] : []), `typing.${name}`, `typing_extensions.${name}`];
  const siblings = like.length > 1 ? [name, abcName].map((last) => [...like.slice(0, -1), last]) : [];
  const isTarget = ({ canonical }: Reference) => canonical === `typing.${name}`;
  const existing = firstUsable([...siblings, [name], ...importedSpellings(targets, place)], place, isTarget);
  if (existing) return existing;

  const fromTyping = !inAbc || resolveName(like, scope, annotation.start).importedAs?.startsWith("typing");
  const imported = fromTyping ? { source: "typing", name } : { source: "collections.abc", name: abcName };
  return withImport({ ...imported, wanted: name }, place, isTarget);
}

/**
 * Spells a class or alias that another place names. `beside` is an import after which that one is known to load
 * without a cycle. Unset where it cannot be named here.
 */
export function spellReference(reference: Reference, place: Place, beside: Import | undefined): Spelling | undefined {
  const { definition, canonical } = reference;
  const isTarget = (other: Reference) => (definition ? other.definition === definition : other.canonical === canonical);
  const path = definition
    ? qualified(definition.scope.owner?.path ?? "", definition.name)
    : (canonical.split(".").at(-1) as string);
  const own = [path.split("."), path.split(".").slice(-1)];
  const existing = firstUsable(
    [...own, ...importedSpellings(reference.names.filter(isPublic), place)],
    place,
    isTarget,
  );
  if (existing || definition?.scope.module === place.site.scope.module) return existing;

  const [source, name, ...members] = splitForImport(reference, path) ?? [];
  if (source === undefined || name === undefined || ![name, ...members].every(isPublic)) return undefined;
  const { text, imports } = withImport({ source, name }, place, isTarget, beside);
  return { text: qualified(text, ...members), imports, importedNames: [qualified(source, name, ...members)] };
}

/** Checkers report the use of another module's private name, which would pass for a kill. */
function isPublic(name: string): boolean {
  return !name.split(".").at(-1)?.startsWith("_");
}

/** The module to import from, the name to import, and any attributes after it. */
export function splitForImport(
  { definition, definedIn, importedAs, names }: Reference,
  path: string,
): string[] | undefined {
  if (definition) {
    if (scopeChain(definition.scope).some(({ owner }) => owner?.kind === "function")) return undefined;
    const exportedAs = importedAs?.endsWith(`.${path}`) ? importedAs.slice(0, -path.length - 1) : undefined;
    return [exportedAs ?? definedIn ?? definition.scope.module.name, ...path.split(".")];
  }
  const parts = (names.at(-1) as string).split(".");
  // A builtin's name is taken here, or the name came by a star import that we cannot see into.
  if (parts[0] === "builtins") return undefined;
  const firstClass = parts.findIndex((part, index) => index > 0 && /^\p{Lu}/u.test(part));
  const at = firstClass < 0 ? parts.length - 1 : firstClass;
  return at > 0 ? [parts.slice(0, at).join("."), ...parts.slice(at)] : undefined;
}

export function relativeName(source: string, { file, index }: Module): string {
  for (let dots = 1; dots < file.split("/").length; dots += 1) {
    const above = index.layout.packageAbove(file, dots);
    if (`${source}.`.startsWith(`${above}.`)) return ".".repeat(dots) + source.slice(above.length + 1);
  }
  return source;
}

const importsByTarget = memo(({ imports }: Module) => {
  const byTarget = new Map<string, Import[]>();
  for (const binding of imports)
    byTarget.set(binding.target, [...(byTarget.get(binding.target) ?? []).slice(0, 3), binding]);
  return byTarget;
});

/** The ways in which the file's imports reach these qualified names, shortest first. */
export function importedSpellings(targets: readonly string[], { site }: Place): string[][] {
  const imports = importsByTarget(site.scope.module);
  const spellings = targets.flatMap((target) => {
    const parts = target.split(".");
    return parts.flatMap((_, index) => {
      const rest = parts.slice(index + 1);
      // `import a` alone does not load `a.b`.
      const loads = ({ source }: Import) => rest.length < 2 || target === `${source}.${rest.at(-1)}`;
      return (imports.get(parts.slice(0, index + 1).join(".")) ?? []).filter(loads).map(({ name }) => [name, ...rest]);
    });
  });
  return spellings.sort((a, b) => a.length - b.length);
}

function firstUsable(
  spellings: readonly string[][],
  place: Place,
  isTarget: (found: Reference) => boolean,
): Spelling | undefined {
  const { scope, annotation } = place.site;
  const usable = spellings.find(
    (parts) =>
      isTarget(resolveName(parts, scope, annotation.start)) &&
      !isShadowedInClass(parts[0] as string, place) &&
      existsInTime(bindingOf(parts[0] as string, scope, annotation.start), place),
  );
  if (!usable) return undefined;
  const { importedAs } = resolveName(usable, scope, annotation.start);
  return { text: usable.join("."), imports: [], importedNames: importedAs ? [importedAs] : [] };
}

/** Checkers let a member hide an outer name in the whole class body. */
export function isShadowedInClass(name: string, { site: { scope } }: Place): boolean {
  const [member] = scope.owner?.kind === "class" ? (scope.bindings.get(name) ?? []) : [];
  return member?.kind === "function" || member?.kind === "variable";
}

export function existsInTime(binding: Binding | undefined, place: Place): boolean {
  if (!binding || !isEvaluated(place)) return true;
  return !binding.typingOnly && binding.statement.end <= place.site.annotation.start;
}

const identifiersOf = memo(
  ({ text }: Module) => new Set(codeOnly(text).match(/(?<![.\p{ID_Continue}])\p{ID_Continue}+/gu)),
);

export function isTaken(name: string, module: Module): boolean {
  return identifiersOf(module).has(name) || exported([name], module) !== undefined;
}

function withImport(
  { source, name, wanted = name }: { source: string; name: string; wanted?: string },
  place: Place,
  isTarget: (found: Reference) => boolean,
  beside?: Import,
): Spelling {
  const { scope, annotation } = place.site;
  // The file may import this very name already, but too late or only for checkers.
  const isRepeat = isTarget(resolveName([wanted], scope, annotation.start)) && !isShadowedInClass(wanted, place);
  let alias = wanted;
  while (!isRepeat && isTaken(alias, scope.module)) alias += "_";
  const from = beside?.relative ? relativeName(source, scope.module) : source;
  const statement = `from ${from} import ${name}${alias === name ? "" : ` as ${alias}`}`;
  const after = beside?.statement ?? scope.module.header;
  const edit = after ? insertAfter(after, statement, scope.module) : insertFirst(statement, scope.module);
  return { text: alias, imports: [edit], importedNames: [qualified(source, name)] };
}

export function insertAfter(anchor: Span, statement: string, module: Module): Edit {
  const { text, lines } = module;
  const indent = text.slice(lines.startOf(lines.numberAt(anchor.start)), anchor.start).replace("\uFEFF", "");
  const nextLine = lines.startOf(lines.numberAt(anchor.end) + 1);
  const standsAlone = indent.trim() === "" && /^[ \t\f]*(#[^\r\n]*)?(\r\n?|\n)$/.test(text.slice(anchor.end, nextLine));
  if (!standsAlone) return { start: anchor.end, end: anchor.end, text: `; ${statement}` };
  return { start: nextLine, end: nextLine, text: indent + statement + lineEndingOf(module) };
}

/** Below a shebang, a coding line and file-wide directives, which must stay on top. */
function insertFirst(statement: string, module: Module): Edit {
  const { codeStart } = module;
  return { start: codeStart, end: codeStart, text: statement + lineEndingOf(module) };
}

export function lineEndingOf({ lines }: Module): string {
  return /\r\n?$|\n$/.exec(lines.textOf(1))?.[0] ?? "\n";
}
