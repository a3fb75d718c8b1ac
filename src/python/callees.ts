import { calleeNames, lineageOf } from "./classes.ts";
import { classAround, type FunctionDefinition, type Variable } from "./model.ts";
import { resolveName, resolveQualified } from "./names.ts";
import { argumentNodesOf, childOf, dottedParts, type Syntax, scopeOf, sourceOf } from "./syntax.ts";

/** A function or method of the project, or the `__init__` of one of its classes. */
export function functionCalled(call: Syntax): FunctionDefinition | undefined {
  const written = childOf(call, "function");
  const parts = written && dottedParts(written);
  if (!parts) return undefined;
  const scope = scopeOf(call);
  const callee = { kind: "name", parts, start: written.start, end: written.end } as const;
  const own = resolveName(parts, scope, call.start).definition;
  const named = own ? [own] : calleeNames(callee, scope).map((name) => resolveQualified(name, scope.module).definition);
  const [found] = named.flatMap((one) =>
    one?.kind === "class" ? lineageOf(one).flatMap(({ body }) => body.bindings.get("__init__") ?? []) : (one ?? []),
  );
  return found?.kind === "function" ? found : undefined;
}

/** `argument` is a positional one, or a whole `name=value`. Unset where a `*` hides which. */
export function parameterTaking(argument: Syntax, call: Syntax, definition: FunctionDefinition): Variable | undefined {
  const given = argumentNodesOf(call);
  const { parameters, decorators, scope } = definition;
  if (argument.type === "keyword_argument") {
    return parameters.find(({ name }) => name === sourceOf(argument.children[0] as Syntax));
  }
  const isStatic = decorators.some((one) => one.kind === "name" && one.parts[0] === "staticmethod");
  const isUnbound = given[0] && sourceOf(given[0]) === "self" && !sourceOf(call).startsWith("self.");
  const before = given.slice(0, given.indexOf(argument));
  const upTo = parameters.slice(0, before.length + (classAround(definition) && !isStatic && !isUnbound ? 2 : 1));
  const isSpread =
    before.some(({ type }) => type === "list_splat") ||
    upTo.some(({ statement }) => scope.module.text[statement.start] === "*");
  return isSpread ? undefined : upTo.at(-1);
}
