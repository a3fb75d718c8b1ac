import type { Plugin } from "../filters/plugin.ts";
import type { Mutation } from "../operators/mutation.ts";
import { calleeNames } from "../python/classes.ts";
import { contains, type Expression, headOf } from "../python/expression.ts";
import type { Site } from "../python/model.ts";
import { resolve } from "../python/names.ts";
import { coreOf } from "../python/type-tree.ts";
import { callsIn } from "../python/usage.ts";
import { globMatcher } from "../system/globs.ts";
import { type Framework, namesIn } from "./framework.ts";

const isMapped = globMatcher(namesIn("sqlalchemy", "Mapped"));
const isQueryAttribute = globMatcher(namesIn("sqlalchemy", "WriteOnlyMapped", "DynamicMapped"));
const isRelationshipCall = globMatcher(namesIn("sqlalchemy", "relationship"));

const mappedAttributes: Plugin = {
  claim(site) {
    if (wrappedType(site, isQueryAttribute)) return { skip: "sqlalchemy: WriteOnlyMapped or DynamicMapped" };
    const inner = wrappedType(site, isMapped);
    return inner && { inner };
  },
  drop(site, mutation) {
    if (!wrappedType(site, isMapped)) return undefined;
    const { operator, position } = mutation;
    if (operator === "WidenContainerType" && position.within.length === 0) {
      return "sqlalchemy: the mapper needs a concrete container";
    }
    if (operator === "WidenType" && isRelationship(site)) return "sqlalchemy: a relationship needs its mapped class";
    if (addsNoneToCollection(mutation) && isRelationship(site)) return "sqlalchemy: a collection is never None";
    return undefined;
  },
};

export const sqlalchemy: Framework = { packages: ["sqlalchemy"], rules: [mappedAttributes] };

/** The `X` of `Wrapper[X]`. */
function wrappedType({ annotation, scope }: Site, isWrapper: (name: string) => boolean): Expression | undefined {
  const type = coreOf(annotation, scope);
  return type.kind === "subscript" && resolve(headOf(type), scope)?.names.some(isWrapper) ? type.items[0] : undefined;
}

/** A mixin declares one as a method under `@declared_attr`, which returns the call. */
function isRelationship({ value, scope, signatureOf }: Site): boolean {
  const calls = signatureOf
    ? callsIn(scope.module).filter(({ call }) => contains(signatureOf.statement, call))
    : [{ call: value, scope }];
  return calls.some(({ call, scope }) => call?.kind === "call" && calleeNames(call, scope).some(isRelationshipCall));
}

/** A mapped class takes no type arguments, so on a relationship any generic is a collection. */
function addsNoneToCollection({ operator, position }: Mutation): boolean {
  return operator === "AddOptional" && position.node.kind === "subscript";
}
