import type { Plugin, Rule } from "../filters/plugin.ts";
import { memo } from "../memo.ts";
import { calleeNames } from "../python/classes.ts";
import { argumentsOf, type Call, type Expression, keywordOf, type Name } from "../python/expression.ts";
import type { FunctionDefinition, Module } from "../python/model.ts";
import { definedNames } from "../python/names.ts";
import { type CallSite, callsIn } from "../python/usage.ts";
import { globMatcher } from "../system/globs.ts";
import { namesIn } from "./framework.ts";

// Functions that reach a framework as an argument, where no decorator tells.

/** The calls into a package that take a function: by the callee's own name, or by the keyword. */
export type Handover = { readonly package: string } & (
  | { readonly callees: readonly string[] }
  | { readonly keywords: readonly string[] }
);

/** Finds the calls, anywhere in the project, that hand a function over in one of these ways. */
export function handoverFinder(ways: readonly Handover[]): (definition: FunctionDefinition) => CallSite[] {
  const finders = ways.map(finderFor);
  return memo((definition) => finders.flatMap((find) => find(definition)));
}

/** Skips the signatures of the functions that are handed over in one of these ways. */
export function callbacksPlugin(rule: Rule, ways: readonly Handover[]): Plugin {
  const handovers = handoverFinder(ways);
  return {
    claim: ({ signatureOf }) => (signatureOf && handovers(signatureOf).length > 0 ? { skip: rule } : undefined),
  };
}

export function isCalledDirectly(definition: FunctionDefinition): boolean {
  const { index } = definition.scope.module;
  return callsNaming(definition, index.modulesMentioning(definition.name)).some((site) =>
    standsFor(site.call.callee, definition, site),
  );
}

function finderFor(way: Handover): (definition: FunctionDefinition) => CallSite[] {
  const byName = "callees" in way;
  const isFramework = globMatcher(byName ? namesIn(way.package, ...way.callees) : [`${way.package}.*`]);
  const passed = (call: Call) =>
    byName ? argumentsOf(call) : way.keywords.flatMap((keyword) => keywordOf(call, keyword)?.value ?? []);
  return (definition) => {
    const { index } = definition.scope.module;
    if (!index.isMentioned(way.package)) return [];
    const modules = index.modulesMentioning(definition.name, byName ? way.callees : way.keywords);
    return callsNaming(definition, modules).filter(
      (site) =>
        passed(site.call)
          .flatMap(namesListed)
          .some((name) => standsFor(name, definition, site)) && calleeNames(site.call, site.scope).some(isFramework),
    );
  };
}

function standsFor(expression: Expression, definition: FunctionDefinition, { scope }: CallSite): boolean {
  const ownNames = definedNames(definition);
  return expression.kind === "name" && calleeNames(expression, scope).some((name) => ownNames.includes(name));
}

/** The calls that may involve the function, going by spelling alone: resolving a name can mean parsing a module. */
function callsNaming({ name }: FunctionDefinition, modules: readonly Module[]): CallSite[] {
  return modules.flatMap((module) => {
    const aliases = module.imports.filter(({ target }) => target.endsWith(`.${name}`)).map((alias) => alias.name);
    return [...new Set([name, ...aliases])].flatMap((word) => callsByWord(module).get(word) ?? []);
  });
}

const callsByWord = memo((module: Module) => {
  const index = new Map<string | undefined, CallSite[]>();
  for (const site of callsIn(module)) {
    const names = [site.call.callee, ...argumentsOf(site.call)].flatMap(namesListed);
    for (const word of new Set(names.map(({ parts }) => parts.at(-1)))) {
      if (!index.has(word)) index.set(word, []);
      index.get(word)?.push(site);
    }
  }
  return index;
});

/** `f`, or `f` and `g` of `[f, g]`. */
function namesListed(argument: Expression): Name[] {
  if (argument.kind === "list") return argument.items.flatMap(namesListed);
  return argument.kind === "name" ? [argument] : [];
}
