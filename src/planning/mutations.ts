import type { OperatorName } from "../operators/index.ts";
import type { Mutation } from "../operators/mutation.ts";
import type { Operator, Target } from "../operators/operator.ts";
import { type Expression, headOf } from "../python/expression.ts";
import { type Site, textOf } from "../python/model.ts";
import { typeName } from "../python/names.ts";
import { coreOf, typePositions } from "../python/type-tree.ts";

/** The model lists every `Name = call("...")`, since only resolving the callee tells which makes a `TypeVar`. */
export function isMutable({ role, annotation, scope }: Site): boolean {
  return role !== "typevar" || typeName(headOf(annotation), scope) === "typing.TypeVar";
}

/** The types in `inner`, which is the site's annotation or the part of it that a plugin chose. */
export function targetsIn(site: Site, inner: Expression, predatesPipes: boolean): Target[] {
  const whole = coreOf(inner, site.scope);
  const positions = typePositions(site.annotation, site.scope);
  const depth = positions.find(({ node }) => node === inner)?.within.length ?? 0;
  return positions
    .filter(({ node }) => inner.start <= node.start && node.end <= inner.end)
    .map((position) => ({
      ...position,
      within: position.within.slice(depth),
      site,
      root: inner,
      isWhole: position.node === whole,
      predatesPipes,
    }));
}

/** Lazily, so that a caller can stop at its limit. */
export function* mutationsBy(operator: Operator<OperatorName>, targets: readonly Target[]): Generator<Mutation> {
  for (const position of targets) {
    for (const replacement of operator.mutate(position)) {
      yield { direction: operator.direction, ...replacement, operator: operator.name, position, madeBy: operator };
    }
  }
}

/** The whole annotation as the mutation leaves it. */
export function annotationWith({ annotation, scope }: Site, { position: { node }, text }: Mutation): string {
  return (
    textOf({ start: annotation.start, end: node.start }, scope) +
    text +
    textOf({ start: node.end, end: annotation.end }, scope)
  );
}
