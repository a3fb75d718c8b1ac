import { lineageOf } from "../classes.ts";
import { type Expression, headOf } from "../expression.ts";
import type { ClassDefinition, FunctionDefinition } from "../model.ts";
import { resolve, typeName } from "../names.ts";

// What is known to call nothing, fill nothing and return nothing of its own. Any other base or decorator may.

const PLAIN_BASE = /^(builtins\.(object|\w*(Error|Exception|Warning))|abc\.ABC|typing\.(NamedTuple|Generic))$/;
const PLAIN_DECORATORS = new Set([
  ...["staticmethod", "classmethod", "property"].map((name) => `builtins.${name}`),
  ...["cache", "lru_cache", "cached_property", "total_ordering"].map((name) => `functools.${name}`),
  ...["contextlib.contextmanager", "contextlib.asynccontextmanager", "typing.final", "dataclasses.dataclass"],
]);

export function strangeDecoratorOf({
  decorators,
  scope,
}: ClassDefinition | FunctionDefinition): Expression | undefined {
  return decorators.find((decorator) => !PLAIN_DECORATORS.has(typeName(headOf(decorator), scope)));
}

export function strangeBaseOf({ bases, keywords, scope }: ClassDefinition): Expression | undefined {
  const isStrange = (base: Expression) =>
    resolve(headOf(base), scope)?.definition?.kind !== "class" && !PLAIN_BASE.test(typeName(base, scope));
  const metaclass = keywords.find(({ value }) => typeName(value, scope) !== "abc.ABCMeta");
  return bases.find(isStrange) ?? metaclass?.value;
}

export function isPlainFunction(definition: FunctionDefinition): boolean {
  return strangeDecoratorOf(definition) === undefined;
}

export function isPlainClass(definition: ClassDefinition): boolean {
  return lineageOf(definition).every((member) => !strangeBaseOf(member) && !strangeDecoratorOf(member));
}
