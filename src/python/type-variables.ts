import type { Expression } from "./expression.ts";
import type { Scope } from "./model.ts";
import { type Reference, typeName } from "./names.ts";
import { mentionsOf } from "./type-tree.ts";

/** One that a call made, as `T = TypeVar("T")` does. */
export function isTypeVariable(reference: Reference | undefined): boolean {
  const definition = reference?.definition;
  // A library's source is not read, so its type variables are known by the usual names: T, KT, ModelT, T_co, AnyStr.
  if (!definition) return /\.(_?[A-Z]?T|\w*[a-z]T|\w+_co(ntra)?|AnyStr)$/.test(reference?.canonical ?? "");
  if (definition.kind !== "variable" || definition.value?.kind !== "call") return false;
  return /^typing\.(TypeVar|ParamSpec|TypeVarTuple)$/.test(typeName(definition.value.callee, definition.readIn));
}

export function holdsTypeVariable(annotation: Expression, scope: Scope): boolean {
  return mentionsOf(annotation, scope).some(
    (name) => name.canonical === "typing.Self" || name.definition?.kind === "type-parameter" || isTypeVariable(name),
  );
}
