import { memo } from "../memo.ts";
import { type Expression, headOf, unquoted } from "./expression.ts";
import { type Binding, type ClassDefinition, classAround, type Scope, type Variable } from "./model.ts";
import { bindingOf, definedNames, type Reference, resolve, resolveName } from "./names.ts";
import { coreOf, unionMembers } from "./type-tree.ts";

const basesOf = memo(({ bases, scope }: ClassDefinition): Reference[] =>
  bases.flatMap((base) => resolve(base.kind === "subscript" ? base.base : base, scope) ?? []),
);

/** The class, then every project class that it inherits from, each once. */
export const lineageOf = memo((definition: ClassDefinition): ClassDefinition[] => {
  const lineage = new Set([definition]);
  for (const member of lineage) {
    for (const base of basesOf(member)) if (base.definition?.kind === "class") lineage.add(base.definition);
  }
  return [...lineage];
});

/** The qualified names of all its bases, through any number of project classes: as imported, and as defined. */
export const baseNames = memo((definition: ClassDefinition): string[] => {
  const bases = lineageOf(definition).flatMap(basesOf);
  return [...new Set(bases.flatMap(({ names, canonical }) => [...names, canonical]))];
});

/** Its own qualified names, then `baseNames`. */
export function ancestryNames(definition: ClassDefinition): string[] {
  return [...definedNames(definition), ...baseNames(definition)];
}

/** The names of what a reference stands for, and for a project class those of its bases too. */
export function namesWithBases({ names, definition }: Reference): string[] {
  return [...names, ...(definition?.kind === "class" ? baseNames(definition) : [])];
}

/**
 * The qualified names of what is called or applied as a decorator. `app.get("/")` on an instance of `FastAPI`
 * gives `fastapi.FastAPI.get`, and one name more for each base of a project class.
 */
export function calleeNames(expression: Expression, scope: Scope): string[] {
  const head = headOf(expression);
  if (head.kind !== "name") return [];
  const { names, definition } = resolveName(head.parts, scope, head.start);
  const receiver =
    head.parts.length > 1 ? classOfName(head.parts.slice(0, -1), scope, head.start, new Set()) : undefined;
  const methods = receiver ? namesWithBases(receiver).map((name) => `${name}.${head.parts.at(-1)}`) : [];
  return [...names, ...methods, ...(definition?.kind === "class" ? baseNames(definition) : [])];
}

/** The class of a value, from a constructor call, an annotation, or the return annotation of a project's factory. */
function classOfValue(value: Expression, scope: Scope, seen = new Set<Binding>()): Reference | undefined {
  if (value.kind === "name") return classOfName(value.parts, scope, value.start, seen);
  if (value.kind !== "call") return undefined;
  const callee = resolve(headOf(value), scope);
  if (callee?.definition?.kind !== "function") return callee;
  const { returns, scope: around } = callee.definition;
  return returns && classOfAnnotation(returns, around);
}

function classOfName(parts: readonly string[], scope: Scope, at: number, seen: Set<Binding>): Reference | undefined {
  const self = parts.length === 1 ? classOfSelf(bindingOf(parts[0] as string, scope, at)) : undefined;
  if (self) return { names: definedNames(self), canonical: definedNames(self)[0] as string, definition: self };
  const { definition } = resolveName(parts, scope, at);
  if (definition) return classOfBinding(definition, seen);

  const holder = parts.length > 1 ? classOfName(parts.slice(0, -1), scope, at, seen)?.definition : undefined;
  if (holder?.kind !== "class") return undefined;
  const name = parts.at(-1) as string;
  const members = lineageOf(holder).flatMap(({ body, attributes }) => [
    ...(body.bindings.get(name) ?? []),
    ...(attributes.get(name) ?? []),
  ]);
  // A property has the class that it returns.
  const classOfMember = (member: Binding) =>
    member.kind === "function"
      ? member.returns && classOfAnnotation(member.returns, member.scope)
      : classOfBinding(member, seen);
  return members.map(classOfMember).find(Boolean);
}

function classOfSelf(binding: Binding | undefined): ClassDefinition | undefined {
  const method = binding?.scope.owner;
  const isSelf = method?.kind === "function" && method.parameters[0] === binding && !(binding as Variable).annotation;
  return isSelf ? classAround(method) : undefined;
}

function classOfBinding(binding: Binding, seen: Set<Binding>): Reference | undefined {
  if (binding.kind !== "variable" || seen.has(binding)) return undefined;
  seen.add(binding);
  const { annotation, value, readIn } = binding;
  const declared = annotation && classOfAnnotation(annotation, readIn);
  if (declared && !declared.canonical.startsWith("typing.")) return declared;
  // `app = FastAPI()` may follow `app = None`, or lack a telling annotation.
  return value && classOfValue(value, readIn, seen);
}

function classOfAnnotation(annotation: Expression, scope: Scope): Reference | undefined {
  const core = coreOf(annotation, scope);
  const type = (unionMembers(core, scope) ?? [core]).map(unquoted).find(({ kind }) => kind !== "none");
  return type && resolve(headOf(type), scope);
}
