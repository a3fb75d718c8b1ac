import { memo } from "../memo.ts";
import { calleeNames } from "../python/classes.ts";
import type { Call, Expression } from "../python/expression.ts";
import type { Module, Site } from "../python/model.ts";
import { metadataOf } from "../python/type-tree.ts";
import { globMatcher } from "../system/globs.ts";

/** A type, and what is assigned beside it. */
export type Declaration = Pick<Site, "annotation" | "value" | "scope">;

/** The module's annotations, and the values of its variables: any may be an alias, such as `Db = Annotated[...]`. */
export const declarationsIn = memo(({ sites, scope }: Module): Declaration[] => {
  const values = [...scope.bindings.values()]
    .flat()
    .flatMap((binding) => (binding.kind === "variable" && binding.value ? [binding.value] : []));
  return [...sites, ...values.map((annotation) => ({ annotation, scope }))];
});

/** Finds a framework's markers, which stand as the default (`x: int = Field()`) or inside `Annotated`. */
export function markerFinder(globs: readonly string[]): (declaration: Declaration) => Call[] {
  const isMarker = globMatcher(globs);
  return memo(({ annotation, value, scope }: Declaration) =>
    [value, ...metadataOf(annotation, scope)].filter(
      (candidate: Expression | undefined): candidate is Call =>
        candidate?.kind === "call" && calleeNames(candidate, scope).some(isMarker),
    ),
  );
}
