import type { GlobsByOperator, Settings } from "../config/settings.ts";
import { memo } from "../memo.ts";
import { OPERATOR_NAMES, type OperatorName } from "../operators/index.ts";
import type { Mutation } from "../operators/mutation.ts";
import { ancestryNames } from "../python/classes.ts";
import { partsOf } from "../python/expression.ts";
import { classAround, type Site } from "../python/model.ts";
import { resolve } from "../python/names.ts";
import { mentionsOf } from "../python/type-tree.ts";
import { globMatcher } from "../system/globs.ts";
import type { Rule } from "./plugin.ts";

/** `[typemut.ignore-types]` and `[typemut.ignore-classes]`. */
export function ignoreTables(settings: Settings): (site: Site, mutation: Mutation) => Rule | undefined {
  const ignoredType = finder("ignore-types", settings.ignoreTypes);
  const ignoredClass = finder("ignore-classes", settings.ignoreClasses);
  return (site, mutation) =>
    ignoredType(mutation.operator, () => [...importedTypes(site), ...typesBroughtIn(mutation)]) ??
    ignoredClass(mutation.operator, () => ownerNames(site));
}

/** A type that the file does not import yet has no one name in it, so each of its names counts. */
function typesBroughtIn({ importedNames = [], imports = [], brings }: Mutation): readonly string[] {
  return imports.length > 0 && brings ? [...importedNames, ...brings.names] : importedNames;
}

/** Names are asked for only where there are globs, since finding them may read other modules. */
function finder(table: string, globs: GlobsByOperator) {
  const inUse = OPERATOR_NAMES.filter((operator) => globs[operator].length > 0);
  const matchers = new Map(inUse.map((operator) => [operator, globMatcher(globs[operator])]));
  return (operator: OperatorName, names: () => readonly string[]): Rule | undefined => {
    const matches = matchers.get(operator);
    const name = matches && names().find(matches);
    return name && `${table}: ${name}`;
  };
}

const importedTypes = memo(({ role, annotation, scope }: Site): string[] => {
  const mentions =
    role === "typevar"
      ? partsOf(annotation).flatMap((part) => resolve(part, scope) ?? [])
      : mentionsOf(annotation, scope);
  return mentions.flatMap(({ importedAs }) => importedAs ?? []);
});

function ownerNames(site: Site): string[] {
  const owner = site.role === "field" ? classAround(site) : undefined;
  return owner ? ancestryNames(owner) : [];
}
