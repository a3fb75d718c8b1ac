import { type Expression, headOf, partsOf } from "../python/expression.ts";
import { type Binding, type ClassDefinition, type Scope, textOf } from "../python/model.ts";
import { bindingOf, type Reference, resolve, typeName } from "../python/names.ts";
import { existsInTime, type Spelling, spellReference } from "../python/spelling.ts";
import { isTypeVariable } from "../python/type-variables.ts";
import { isQuotedInPluginRoot, rootWith } from "./excerpts.ts";
import type { Operator, Target } from "./operator.ts";

/** These stand among the bases, but are functions. */
const NOT_TYPES = new Set(["typing.NamedTuple", "typing.TypedDict"]);
const PARAMETER_LISTS = new Set(["typing.Generic", "typing.Protocol"]);

/** A project class to its first base: `Dog` to `Animal`, and `Stack[int]` to `list[int]`. */
export const widenType: Operator<"WidenType"> = {
  name: "WidenType",
  key: "widen-type",
  direction: "widen",
  *mutate(target) {
    const { node, site } = target;
    const named = resolve(node.kind === "subscript" ? node.base : node, site.scope);
    const child = named?.definition;
    const base = child?.kind === "class" ? child.bases[0] : undefined;
    if (child?.kind !== "class" || !base || base.kind === "call") return;
    const parent = resolve(headOf(base), child.scope);
    if (!parent || NOT_TYPES.has(parent.canonical) || parent.definition === child) return;
    // The filters drop this one, and say why.
    if (PARAMETER_LISTS.has(parent.canonical)) return yield { text: parent.canonical, brings: parent };

    const spelling = respell(base, {
      target,
      child,
      definedIn: named?.definedIn,
      typeArguments: typeArgumentsOf(child, target),
    });
    if (spelling) yield { ...spelling, brings: parent };
  },
  excerpt: (target, { text }) =>
    isQuotedInPluginRoot(target) ? rootWith(target, text) : { span: target.node, mutated: text },
};

/** How to carry a type from the child's `class` statement to the target. */
interface Move {
  readonly target: Target;
  readonly child: ClassDefinition;
  /** The name by which the target's file reaches the child's module. */
  readonly definedIn: string | undefined;
  /** The text for each of the child's type parameters, unset where the target gives none. */
  readonly typeArguments: ReadonlyMap<string, string | undefined>;
}

function respell(type: Expression, move: Move): Spelling | undefined {
  const joined = (items: readonly Expression[], join: (texts: string[]) => string): Spelling | undefined => {
    const parts = items.flatMap((item) => respell(item, move) ?? []);
    if (parts.length < items.length) return undefined;
    return {
      text: join(parts.map(({ text }) => text)),
      imports: parts.flatMap(({ imports }) => imports),
      importedNames: parts.flatMap(({ importedNames = [] }) => importedNames),
    };
  };
  switch (type.kind) {
    case "name":
      return respellName(type, move);
    case "none":
    case "ellipsis":
      return { text: textOf(type, move.child.scope), imports: [] };
    case "string":
    case "group":
      return type.inner && respell(type.inner, move);
    case "pipe":
      return joined(type.items, (texts) => texts.join(" | "));
    case "list":
      if (type.items.length === 0) return { text: textOf(type, move.child.scope), imports: [] };
      return joined(type.items, (texts) => `[${texts.join(", ")}]`);
    case "subscript":
      // Their strings are values, whose quotes might clash with those around the target.
      if (/^typing\.(Literal|Annotated)$/.test(typeName(type, move.child.scope))) return undefined;
      return joined([type.base, ...type.items], ([base, ...items]) => `${base}[${items.join(", ")}]`);
    default:
      return undefined;
  }
}

function respellName(name: Expression, { target, child, definedIn, typeArguments }: Move): Spelling | undefined {
  const written = textOf(name, child.scope);
  if (typeArguments.has(written)) {
    const text = typeArguments.get(written);
    return text === undefined ? undefined : { text, imports: [] };
  }
  const reference = resolve(name, child.scope);
  const definition = reference?.definition;
  // A value such as `Base = declarative_base()` can be inherited from, but is no type.
  const isValue =
    definition?.kind === "variable" &&
    definition.value?.kind === "call" &&
    !isNewType(definition.value, definition.readIn);
  if (!reference || isValue || definition?.kind === "function") return undefined;
  if (comesByLibraryStar(reference, child) && child.scope.module !== target.site.scope.module) return undefined;
  const isChildsNeighbour = definition?.scope.module === child.scope.module;
  const childBinding = bindingOfHead(target);
  // Python 3.14 defers every annotation, which shows where the child itself does not exist yet.
  const place = { site: target.site, quoted: target.quoted || !existsInTime(childBinding, target) };
  // Once the child's import has run, the modules of its bases are loaded too.
  const beside = childBinding?.kind === "import" ? childBinding : undefined;
  return spellReference(isChildsNeighbour ? { ...reference, definedIn } : reference, place, beside);
}

/** A name that nothing binds is taken for a builtin. Capitalised builtins are all exceptions. */
function comesByLibraryStar({ canonical }: Reference, { scope }: ClassDefinition): boolean {
  return (
    scope.module.scope.starImports.length > 0 && /^builtins\.(?!\w*(Error|Exception|Warning)$)[A-Z]/.test(canonical)
  );
}

function isNewType(value: Expression, scope: Scope): boolean {
  return typeName(headOf(value), scope) === "typing.NewType";
}

function bindingOfHead({ node, site }: Target): Binding | undefined {
  const head = headOf(node);
  return head.kind === "name" ? bindingOf(head.parts[0] as string, site.scope, head.start) : undefined;
}

function typeArgumentsOf(child: ClassDefinition, { node, site }: Target): Map<string, string | undefined> {
  const parameters = typeParametersOf(child);
  const items = node.kind === "subscript" ? node.items : [];
  const fits = items.length === parameters.length && !parameters.some((name) => name.startsWith("*"));
  const textAt = (index: number) => (fits ? textOf(items[index] as Expression, site.scope) : undefined);
  return new Map(parameters.map((name, index) => [name.replace(/^\*+/, ""), textAt(index)]));
}

/** From `class A[T]`, else from `Generic[T]`, else in the order in which the bases mention them. */
function typeParametersOf({ typeParameters, bases, scope }: ClassDefinition): readonly string[] {
  if (typeParameters.length > 0) return typeParameters;
  const list = bases.find((base) => base.kind === "subscript" && PARAMETER_LISTS.has(typeName(base, scope)));
  if (list?.kind === "subscript") return list.items.map((item) => textOf(item, scope));
  const variables = bases.flatMap(partsOf).filter((part) => isTypeVariable(resolve(part, scope)));
  return [...new Set(variables.map((variable) => textOf(variable, scope)))];
}
