import { type Binding, isLocal, type Module, type Scope } from "../../python/model.ts";
import { bindingOf, type Reference, resolveName, resolveQualified } from "../../python/names.ts";
import {
  existsInTime,
  importedSpellings,
  isShadowedInClass,
  isTaken,
  type Place,
  splitForImport,
} from "../../python/spelling.ts";
import {
  ABC_NAMES,
  BUILTIN_ALIASES,
  isBuiltinClass,
  isGenericAtRunTime,
  isStandardModule,
  isTypingModule,
  TYPING_NAMES,
  TYPING_SINCE,
} from "../../python/standard-names.ts";
import type { Dialect } from "./dialect.ts";
import { wouldCycle } from "./import-cycles.ts";
import type { NewImport } from "./import-edits.ts";
import { namesUsedBy } from "./unused-imports.ts";

// One name of a type: what it stands for, and how to write it so that it is sure to be bound when the program runs.

/** Why a type cannot be written at a place, as the end of a sentence. */
export class Refusal extends Error {}

export interface NameUse extends Place {
  readonly dialect: Dialect;
  readonly isSubscripted: boolean;
  /** Where the type was written, if in the project. */
  readonly from: Scope | undefined;
}

export interface WrittenName {
  readonly text: string;
  readonly needs?: NewImport;
  /** It is bound only further down, so the annotation needs quotes. */
  readonly isEarly?: boolean;
}

/** As `from` reads it. Otherwise it is qualified, or else a name of this place, a builtin, of `typing`, or of one class. */
export function meaningOf(parts: readonly string[], { site, from }: Pick<NameUse, "site" | "from">): Reference {
  const [head = ""] = parts;
  const scope = from ?? site.scope;
  const { module } = site.scope;
  const at = scope === site.scope ? site.annotation.start : Number.POSITIVE_INFINITY;
  const read = resolveName(parts, scope, at);
  const isBound = bindingOf(head, scope, at) !== undefined || read.importedAs !== undefined;
  if (isBound && from) return read;
  if (parts.length > 1) {
    const qualified = resolveQualified(parts.join("."), module);
    return qualified.definition || isStandardModule(head) || !isBound ? qualified : read;
  }
  if (isBuiltinClass(head)) return resolveQualified(`builtins.${head}`, module);
  if (isBound) return read;
  if (TYPING_NAMES.has(head) || TYPING_SINCE.has(head)) return resolveQualified(`typing.${head}`, module);
  const [home, other] = module.index.modulesMentioning(head).filter((one) => definesClass(one, head));
  if (!home || other) throw new Refusal(`it is not known where \`${head}\` comes from`);
  return resolveName(parts, home.scope, Number.POSITIVE_INFINITY);
}

function definesClass({ scope }: Module, name: string): boolean {
  return scope.bindings.get(name)?.some(({ kind }) => kind === "class") ?? false;
}

/** By a name that the file has, else with an import. */
export function writeName(meaning: Reference, use: NameUse): WrittenName {
  const { canonical, definition } = meaning;
  const path = definition ? [...(definition.scope.owner?.path.split(".") ?? []), definition.name] : [];
  const last = canonical.split(".").at(-1) as string;
  const isGeneric = definition || isGenericAtRunTime(canonical);
  if (use.isSubscripted && !isGeneric) throw new Refusal(`\`${last}\` may take no arguments at run time`);
  const standard = standardHomesOf(canonical, use);
  const targets = standard ? standard.map(({ source, name }) => `${source}.${name}`) : meaning.names;
  const plain = canonical.startsWith("builtins.") && standard?.[0]?.source === "typing" ? [] : [[last]];
  const aliases = definition ? meaning.names.map((name) => name.split(".").slice(-1)) : [];
  const starred = standard?.map(({ name }) => [name]) ?? [];
  const spellings = [...aliases, ...plain, path, ...importedSpellings(targets, use), ...starred];
  const usable = spellings.filter((parts) => parts.length > 0 && isSurelyBound(parts, canonical, use));
  const inTime = usable.find((parts) => existsInTime(bindingAt(parts[0] as string, use), use));
  if (inTime) return { text: inTime.join(".") };
  if (standard) return importStandard(standard, canonical, use);
  if (usable[0]) return { text: usable[0].join("."), isEarly: true };
  return importOther(meaning, path.join("."), use);
}

function bindingAt(name: string, { site }: Place): Binding | undefined {
  return bindingOf(name, site.scope, site.annotation.start);
}

function isSurelyBound(parts: readonly string[], canonical: string, use: NameUse): boolean {
  const [head = ""] = parts;
  const { scope, annotation } = use.site;
  const found = resolveName(parts, scope, annotation.start);
  if (found.canonical !== canonical || isShadowedInClass(head, use) || !takesArguments(found, use)) return false;
  const binding = bindingAt(head, use);
  if (!binding) {
    const star = scope.module.scope.starImports.find(({ source }) => found.importedAs === `${source}.${head}`);
    return star ? isTypingModule(star.source) && !star.conditional : isBuiltinClass(head);
  }
  const isSame = (other: Binding) =>
    other === binding || (other.kind === "import" && binding.kind === "import" && other.target === binding.target);
  const isDeleted = new RegExp(`^\\s*del\\b.*\\b${head}\\b`, "m").test(scope.module.text);
  // `import a` alone does not load `a.b`.
  const loaded = binding.scope.bindings.get(head) ?? [];
  const loader = loaded.filter((one) => parts.length < 3 || one.kind !== "import" || one.source !== one.name);
  return (
    !isDeleted && loaded.every(isSame) && loader.some(({ conditional, typingOnly }) => !conditional && !typingOnly)
  );
}

/** Before Python 3.9 only the aliases in `typing` do. */
function takesArguments({ names, definition }: Reference, { isSubscripted, dialect }: NameUse): boolean {
  return !isSubscripted || dialect.allowsPlainGenerics || !!definition || names.some((name) => /^typing/.test(name));
}

type Home = Required<NewImport> & { readonly name: string };

/** Where a builtin or a name of `typing` can be had, the file's favourite first. */
function standardHomesOf(canonical: string, { dialect, isSubscripted, site }: NameUse): Home[] | undefined {
  const [source, name = ""] = canonical.split(".");
  if (source === "builtins") {
    const alias = BUILTIN_ALIASES.find((one) => one.toLowerCase() === name);
    return alias && isSubscripted && dialect.prefersAliases ? [{ source: "typing", name: alias }] : [{ source, name }];
  }
  if (source !== "typing") return undefined;
  const inTyping = [source, "typing_extensions"].map((source) => ({ source, name }));
  const inAbc = { source: "collections.abc", name: name === "AbstractSet" ? "Set" : name };
  if (!ABC_NAMES.has(inAbc.name)) return inTyping;
  const importsFrom = (home: string) =>
    site.scope.module.imports.some((one) => one.source === home && ABC_NAMES.has(one.target.slice(home.length + 1)));
  const likesTyping = !importsFrom("collections.abc") && (dialect.prefersAliases || importsFrom("typing"));
  // A bare `Set` would be taken for the builtin's alias.
  const isTypingFirst = likesTyping || !dialect.allowsPlainGenerics || name === "AbstractSet";
  return isTypingFirst ? [...inTyping, inAbc] : [inAbc, ...inTyping];
}

function importStandard([home]: readonly Home[], canonical: string, use: NameUse): WrittenName {
  const { source, name } = home as Home;
  if (source === "builtins") throw new Refusal(`\`${name}\` is not the name of a builtin here`);
  if ((TYPING_SINCE.get(name) ?? 0) > use.dialect.oldest) {
    throw new Refusal(`Python 3.${use.dialect.oldest} has no \`typing.${name}\``);
  }
  const { module } = use.site.scope;
  const bindings = module.scope.bindings.get(name) ?? [];
  const isRepeat = (binding: Binding) => {
    const found = binding.kind === "import" ? resolveQualified(binding.target, module) : undefined;
    return found?.canonical === canonical && (binding.typingOnly || takesArguments(found, use));
  };
  const isOurs = bindings.length > 0 && bindings.every(isRepeat) && bindingAt(name, use)?.scope === module.scope;
  if (!isTaken(name, module) || (isOurs && !isShadowedInClass(name, use)))
    return { text: name, needs: { source, name } };

  const top = source.split(".")[0] as string;
  const holder = bindingAt(top, use);
  const isFree = holder ? holder.kind === "import" && holder.target === top : !namesUsedBy(module).has(top);
  if (!isFree) throw new Refusal(`\`${name}\` and \`${top}\` both mean something else here`);
  return { text: `${source}.${name}`, needs: { source } };
}

function importOther(meaning: Reference, path: string, use: NameUse): WrittenName {
  const { module } = use.site.scope;
  const { definition, canonical } = meaning;
  const [source = "", name = "", ...members] =
    splitForImport({ ...meaning, importedAs: undefined, definedIn: undefined }, path) ?? [];
  const refusal = (why: string) => new Refusal(`\`${canonical}\` ${why}`);
  const isPrivate = [name, ...members].some((part) => part.startsWith("_"));
  if (name === "" || isPrivate || definition?.conditional || definition?.scope.module.file === module.file) {
    throw refusal("is private, or not always defined");
  }
  if (!takesArguments(meaning, use)) throw refusal(`takes no arguments on Python 3.${use.dialect.oldest}`);
  // Whoever put an import under a condition may have had a reason that we cannot see.
  if (isTaken(name, module)) throw refusal("is not sure to be bound under that name when the program runs");
  const home = definition?.scope.module;
  if (home && wouldCycle(module, home)) throw refusal("cannot be imported here without a cycle");
  const isLoaded = [module, use.from?.module].some((one) =>
    one?.imports.some((other) => other.source === source && !other.conditional && !isLocal(other.scope)),
  );
  const isSibling = home?.file.endsWith(".py") && topOf(home) === topOf(module);
  if (!isLoaded && !isSibling && (home || !isStandardModule(source))) throw refusal("may not be installed");
  return { text: [name, ...members].join("."), needs: { source, name } };
}

/** The outermost package, or the folder of a module that is in none. */
function topOf({ name, file }: Module): string {
  const isAlone = !name.includes(".") && !/__init__\.pyi?$/.test(file);
  return isAlone ? file.replace(/[^/]*$/, "") : (name.split(".")[0] as string);
}
