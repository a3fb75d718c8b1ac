import { memo } from "../memo.ts";
import type { Expression } from "./expression.ts";
import { countBefore } from "./lines.ts";
import {
  type Binding,
  type ClassDefinition,
  type FunctionDefinition,
  type Import,
  lastFunctionBefore,
  type Module,
  type Scope,
  scopeChain,
} from "./model.ts";
import { qualified } from "./read-imports.ts";
import { ABC_NAMES, canonicalName, isTypingModule, TYPING_NAMES } from "./standard-names.ts";

/** What a name in the source stands for. */
export interface Reference {
  /** The qualified name under which the file imports it. Unset for a builtin and for the file's own names. */
  readonly importedAs?: string | undefined;
  /** That name, the name at each re-export on the way, and where it is defined. */
  readonly names: readonly string[];
  /** The last of those, with the standard library's synonyms made one: `typing.Optional`, `builtins.list`. */
  readonly canonical: string;
  /** Set where the project defines it. Plain aliases (`Old = New`) are followed. */
  readonly definition?: Exclude<Binding, Import> | undefined;
  /** The name by which `definition`'s module was imported. */
  readonly definedIn?: string | undefined;
}

/** The bindings on the way to an answer, so that cycles of imports and aliases end. */
class Trail {
  readonly #bindings = new Set<Binding>();
  /** How often a binding came up again. */
  cuts = 0;

  enters(binding: Binding): boolean {
    const isNew = !this.#bindings.has(binding);
    if (isNew) this.#bindings.add(binding);
    else this.cuts += 1;
    return isNew;
  }
}

/** Unset for an expression that is not a dotted name. A name that nothing binds is taken for a builtin. */
export function resolve(expression: Expression, scope: Scope): Reference | undefined {
  return expression.kind === "name" ? resolveName(expression.parts, scope, expression.start) : undefined;
}

/** What a dotted name would stand for if it were written at this offset. */
export function resolveName(parts: readonly string[], scope: Scope, at: number, trail = new Trail()): Reference {
  const [first = "", ...rest] = parts;
  const binding = bindingOf(first, scope, at);
  const found = binding ? follow(binding, rest, trail) : throughStars(parts, scope.module, trail);
  return found ?? outside(qualified("builtins", ...parts));
}

/** What a fully qualified name, such as `shop.cart.Cart`, would stand for if this module imported it. */
export function resolveQualified(name: string, importer: Module): Reference {
  return imported(name, importer, new Trail());
}

/** The canonical name of `name` or `name[...]`; empty for anything else. */
export function typeName(expression: Expression, scope: Scope): string {
  return resolve(expression.kind === "subscript" ? expression.base : expression, scope)?.canonical ?? "";
}

/** The names of a project's class or function by where it is defined, such as `shop.cart.Cart.Line`. */
export function definedNames({
  scope: { module },
  path,
}: Pick<ClassDefinition | FunctionDefinition, "scope" | "path">): string[] {
  return module.index.layout.moduleNames(module.file).map((name) => qualified(name, path));
}

export function bindingOf(name: string, scope: Scope, at: number): Binding | undefined {
  const binding = signatureTypeParameter(name, scope, at);
  if (binding) return binding;
  // Code in a function runs after the scopes around it are complete.
  let position = at;
  for (const current of scopeChain(scope)) {
    const isClass = current.owner?.kind === "class";
    const bindings = current.bindings.get(name) ?? [];
    const found = isClass
      ? inClass(bindings, position, current === scope)
      : (inForce(bindings, position) ?? bindings[0]);
    if (found) return found;
    if (current.owner?.kind === "function") position = Number.POSITIVE_INFINITY;
  }
  return undefined;
}

/** A signature is read in the scope around its function, but sees the `T` of `def f[T]`. */
function signatureTypeParameter(name: string, { module }: Scope, at: number): Binding | undefined {
  const latest = lastFunctionBefore(module, at);
  const [binding] = latest && at < latest.statement.end ? (latest.body.bindings.get(name) ?? []) : [];
  return binding?.kind === "type-parameter" ? binding : undefined;
}

/** A method's body does not see the class's names, and `date: date` does not see itself. */
function inClass(bindings: readonly Binding[], at: number, isInnermost: boolean): Binding | undefined {
  if (!isInnermost) return bindings.find(({ kind }) => kind === "type-parameter");
  const binding = inForce(bindings, at) ?? bindings.find(({ kind }) => kind === "class");
  return binding?.kind === "variable" && !binding.value ? undefined : binding;
}

/** Of alternatives under `if` or `try`, the first is the one that checkers read. */
function inForce(bindings: readonly Binding[], at: number): Binding | undefined {
  const count = countBefore(bindings, ({ statement }) => statement.end <= at);
  const last = bindings[count - 1];
  return last?.conditional ? bindings.find(({ conditional }) => conditional) : last;
}

function follow(binding: Binding, rest: readonly string[], trail: Trail): Reference | undefined {
  if (!trail.enters(binding)) return undefined;
  if (binding.kind === "import") return imported(qualified(binding.target, ...rest), binding.scope.module, trail);

  const names = definedNames({
    scope: binding.scope,
    path: qualified(binding.scope.owner?.path ?? "", binding.name, ...rest),
  });
  if (binding.kind === "variable" && binding.value?.kind === "name" && isAlias(binding)) {
    const target = resolveName([...binding.value.parts, ...rest], binding.readIn, binding.value.start, trail);
    return { ...target, importedAs: undefined, names: [...names, ...target.names] };
  }
  const [member, ...deeper] = rest;
  const inner = binding.kind === "class" && member ? binding.body.bindings.get(member)?.[0] : undefined;
  const definition = member === undefined ? binding : undefined;
  return (inner && follow(inner, deeper, trail)) ?? { names, canonical: names[0] as string, definition };
}

function isAlias({ annotation, readIn, scope }: Extract<Binding, { kind: "variable" }>): boolean {
  const isParameter = readIn !== scope;
  return !isParameter && (!annotation || (annotation.kind === "name" && annotation.parts.at(-1) === "TypeAlias"));
}

function imported(name: string, importer: Module, trail: Trail): Reference {
  const found = isTypingModule(name) ? undefined : inProject(name.split("."), importer, trail);
  return found ? { ...found, importedAs: name, names: [name, ...found.names] } : { ...outside(name), importedAs: name };
}

/** Tries the longest module name first: `a.b.C.D` is `D` of `a.b.C`, else `C.D` of `a.b`, and so on. */
function inProject(parts: readonly string[], importer: Module, trail: Trail): Reference | undefined {
  for (let length = parts.length - 1; length >= 0; length -= 1) {
    const name = parts.slice(0, length).join(".");
    const module = importer.index.moduleNamed(name, importer);
    const found = module && exported(parts.slice(length), module, trail);
    if (found) return { ...found, definedIn: found.definedIn ?? name };
  }
  return undefined;
}

const knownExports = memo((_: Module) => new Map<string, Reference | undefined>());

/** What `from module import name` would give. It is remembered, so a chain of re-exports is walked once. */
export function exported(parts: readonly string[], module: Module, trail = new Trail()): Reference | undefined {
  const known = knownExports(module);
  const name = parts.join(".");
  if (known.has(name)) return known.get(name);
  const { cuts } = trail;
  const [first = "", ...rest] = parts;
  const binding = bindingOf(first, module.scope, Number.POSITIVE_INFINITY);
  const found = binding ? follow(binding, rest, trail) : throughStars(parts, module, trail);
  // An answer that a cycle cut short depends on where the search began.
  if (trail.cuts === cuts) known.set(name, found);
  return found;
}

function throughStars(parts: readonly string[], module: Module, trail: Trail): Reference | undefined {
  const [first = ""] = parts;
  for (const star of module.scope.starImports.toReversed()) {
    if (first.startsWith("_") || !trail.enters(star)) continue;
    const name = qualified(star.source, ...parts);
    if (starBrings(star.source, first)) return { ...outside(name), importedAs: name };
    const source = module.index.moduleNamed(star.source, module);
    const found = source && exported(parts, source, trail);
    if (found)
      return { ...found, importedAs: name, names: [name, ...found.names], definedIn: found.definedIn ?? star.source };
  }
  return undefined;
}

function starBrings(source: string, name: string): boolean {
  if (source === "collections.abc") return ABC_NAMES.has(name);
  return /^typing(_extensions)?$/.test(source) && TYPING_NAMES.has(name);
}

function outside(name: string): Reference {
  return { names: [name], canonical: canonicalName(name) };
}
