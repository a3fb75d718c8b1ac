import { memo } from "../memo.ts";
import { lineageOf } from "./classes.ts";
import { contains } from "./expression.ts";
import { type Binding, type ClassDefinition, type Import, type Module, type Scope, scopeChain } from "./model.ts";
import { resolveName } from "./names.ts";
import { IMPORT_STATEMENTS } from "./read-imports.ts";
import { ancestryOf, childOf, dottedParts, identifiersIn, nodesOf, type Syntax, scopeOf, sourceOf } from "./syntax.ts";

// Where the project names a thing: in any of its Python files, whether the checker reads them or not.

export interface Mention {
  /** The whole `f` or `a.b.f`. */
  readonly node: Syntax;
  /** What stands before the dot, where only its type tells whose member this is. */
  readonly receiver?: Syntax | undefined;
  /** It goes through an import that we cannot follow, and that may lead here. */
  readonly unsure?: boolean;
}

type Defined = Exclude<Binding, Import>;

/** Its own name, and those that imports give it. */
export const namesOf = memo(({ name, scope }: Defined): string[] => {
  const names = new Set([name]);
  for (const known of scope.parent ? [] : names) {
    for (const { imports } of scope.module.index.modulesMentioning(known)) {
      for (const { name, target } of imports) if (target.endsWith(`.${known}`) && name !== "*") names.add(name);
    }
  }
  return [...names];
});

/** Of a function, class or variable that is no member of a class. Its definition and its imports are left out. */
export const mentionsOf = memo((definition: Defined): Mention[] => {
  const { module, owner } = definition.scope;
  return namesOf(definition).flatMap((name) =>
    (owner?.kind === "function" ? [module] : module.index.modulesMentioning(name))
      .flatMap((mentioning) => identifiersIn(mentioning, name))
      .filter((word) => isUse(word) && (owner?.kind !== "function" || contains(owner.statement, word)))
      .flatMap((word) => mentionAt(word, definition) ?? []),
  );
});

function isUse(word: Syntax): boolean {
  return word.field !== "name" && !ancestryOf(word).some(({ type }) => IMPORT_STATEMENTS.includes(type));
}

function mentionAt(word: Syntax, wanted: Defined): Mention | undefined {
  const node = word.field === "attribute" ? (word.parent as Syntax) : word;
  const receiver = childOf(node, "object");
  if (receiver && wanted.scope.owner?.kind === "function") return undefined;
  const parts = dottedParts(node);
  if (!parts) return { node, receiver };
  const scope = scopeOf(node);
  const { definition, importedAs, canonical } = resolveName(parts, scope, node.start);
  if (definition?.scope === wanted.scope && definition.name === wanted.name) return { node };
  const bindings = scopeChain(scope).find((around) => around.bindings.has(parts[0] as string))?.bindings;
  // Such as a fallback under `except ImportError`, or a test that extends `sys.path`.
  const isUnfollowed = bindings?.get(parts[0] as string)?.some((binding, _, all) => {
    return binding.kind === "import" && (!definition || all.length > 1) && mayLeadTo(wanted, binding, parts);
  });
  // `import *` brings a private name too, where `__all__` lists it.
  const mayBeStarred = !receiver && canonical.startsWith("builtins.") && scope.module.scope.starImports.length > 0;
  if (isUnfollowed || mayBeStarred) return { node, unsure: true };
  const isOfLibrary = importedAs === canonical;
  return receiver && !definition && !isOfLibrary ? { node, receiver } : undefined;
}

function mayLeadTo({ scope: { module } }: Defined, binding: Import, parts: readonly string[]): boolean {
  const path = [...binding.target.split("."), ...parts.slice(1)];
  return module.name.split(".").includes(path.at(-2) ?? "");
}

/** Every `x.name`, and the plain name where it stands in the body of one of these classes. */
export function memberMentions(name: string, classes: readonly ClassDefinition[], { index }: Module): Mention[] {
  return index
    .modulesMentioning(name)
    .flatMap((module) => identifiersIn(module, name))
    .flatMap((word): Mention[] => {
      const node = word.parent as Syntax;
      if (word.field === "attribute") return [{ node, receiver: childOf(node, "object") }];
      const { owner } = scopeOf(word);
      return isUse(word) && classes.some((known) => known === owner) ? [{ node: word }] : [];
    });
}

/** The strings that are this name, or a path such as `shop.cart:name` that ends in it. */
export function stringsNaming(name: string, { index }: Module): Syntax[] {
  return index.modulesMentioning(name).flatMap((module) => {
    if (!module.text.includes(`${name}"`) && !module.text.includes(`${name}'`)) return [];
    return nodesOf(module).flatMap((node) => {
      const isName = node.type === "string_content" && /^(?:[\w.]+[.:])?([^.:]+)$/.exec(sourceOf(node))?.[1] === name;
      return isName && node.parent ? [node.parent] : [];
    });
  });
}

/** The class, then every class of the project that inherits from it. */
export const familyOf = memo((base: ClassDefinition): ClassDefinition[] => {
  const family = new Set([base]);
  for (const member of family) {
    const modules = namesOf(member).flatMap((name) => base.scope.module.index.modulesMentioning(name));
    for (const other of modules.flatMap(({ scope }) => classesIn(scope))) {
      if (lineageOf(other).includes(base)) family.add(other);
    }
  }
  return [...family];
});

export const classesIn = memo((scope: Scope): ClassDefinition[] =>
  [...scope.bindings.values()].flat().flatMap((binding) => {
    if (binding.kind === "function") return classesIn(binding.body);
    return binding.kind === "class" ? [binding, ...classesIn(binding.body)] : [];
  }),
);
