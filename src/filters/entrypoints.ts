import type { Settings } from "../config/settings.ts";
import { memo } from "../memo.ts";
import { baseNames, calleeNames, namesWithBases } from "../python/classes.ts";
import { classAround, type FunctionDefinition } from "../python/model.ts";
import { resolve } from "../python/names.ts";
import { mentionsOf } from "../python/type-tree.ts";
import { globMatcher } from "../system/globs.ts";
import type { Plugin, Rule } from "./plugin.ts";

/** Globs that tell the functions which a framework calls, and no checked code does. */
export type Entrypoints = Partial<Settings["entrypoints"]>;

/** The test gives what matched, such as `decorator fastapi.FastAPI.get`. */
export function entrypointTest(table: Entrypoints): (definition: FunctionDefinition) => string | undefined {
  const tests = [
    { label: "decorator", globs: table.decorators, namesOf: decoratorNames },
    { label: "base class", globs: table.baseClasses, namesOf: ownerBaseNames },
    { label: "parameter type", globs: table.parameterTypes, namesOf: parameterTypeNames },
  ].flatMap(({ globs, ...test }) => (globs?.length ? [{ ...test, matches: globMatcher(globs) }] : []));
  return memo((definition) => {
    for (const { label, namesOf, matches } of tests) {
      const name = namesOf(definition).find(matches);
      if (name !== undefined) return `${label} ${name}`;
    }
    return undefined;
  });
}

/** Skips the signatures, not the bodies, of the functions that a table matches. */
export function entrypointsPlugin(name: Rule, table: Entrypoints): Required<Pick<Plugin, "claim">> {
  const match = entrypointTest(table);
  return {
    claim({ signatureOf }) {
      const matched = signatureOf && match(signatureOf);
      return matched === undefined ? undefined : { skip: `${name}: ${matched}` };
    },
  };
}

function decoratorNames({ decorators, scope }: FunctionDefinition): string[] {
  return decorators.flatMap((decorator) => {
    // `publish = broker.publisher("x")`, then `@publish`.
    const held = resolve(decorator, scope)?.definition;
    const made = held?.kind === "variable" && held.value ? calleeNames(held.value, held.readIn) : [];
    return [...calleeNames(decorator, scope), ...made];
  });
}

function ownerBaseNames(definition: FunctionDefinition): string[] {
  const owner = classAround(definition);
  return owner ? baseNames(owner) : [];
}

function parameterTypeNames({ parameters, scope }: FunctionDefinition): string[] {
  return parameters
    .flatMap(({ annotation }) => (annotation ? mentionsOf(annotation, scope) : []))
    .flatMap(namesWithBases);
}
