import { groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import type { Mutation } from "../operators/operator.ts";
import { lineageOf } from "../python/classes.ts";
import { argumentsOf, type Expression, headOf } from "../python/expression.ts";
import { countBefore } from "../python/lines.ts";
import {
  type ClassDefinition,
  type FunctionDefinition,
  isLocal,
  type Module,
  type Scope,
  type Site,
  textOf,
} from "../python/model.ts";
import { resolve, typeName } from "../python/names.ts";
import { alternativesOf, metadataOf } from "../python/type-tree.ts";
import { type CallSite, callsIn } from "../python/usage.ts";
import { dependsOnPlatform } from "./platform.ts";

// Reasons why a mutant may survive although its annotation is right. A survivor with a doubt is no finding.

export const DOUBTS = {
  "type-guard": "a checker does not compare a type guard with its body",
  "ignored-errors": "an ignore comment in the function may hide the error",
  "other-platform": "code for another platform may need it",
  "own-value": "its own value is the dropped member",
  "filled-from-data": "a library fills this field",
  "called-by-framework": "its callers may be out of the checker's sight",
  "untyped-value": "the value may be Any",
  "none-allowed": "the checker lets None pass for any type in this file",
  "loses-promise": "the wider type gives up order, uniqueness or repeated iteration",
  "library-base": "the subclass may matter for how it behaves",
  invariant: "today's callers would no longer fit",
  "passed-on": "the value goes on to code that may need the exact type",
  closure: "only the enclosing function calls it",
} as const;

export type Doubt = keyof typeof DOUBTS;

const names = (module: string, list: string) => list.split(" ").map((name) => `${module}.${name}`);

const IGNORE_COMMENT = /#\s*\w+:\s*ignore/;
const TYPE_GUARDS = new Set(names("typing", "TypeGuard TypeIs"));
const ORDER_FREE = new Set(names("builtins", "len sum min max any all set frozenset sorted"));
const MEMBERSHIP_TEST = /\b(?:if|return|and|or) [\w."']+ (?:not )?in (\w+)/g;
const COVARIANT = new Set([
  ...names("typing", "Callable Sequence Collection Iterable Iterator AbstractSet Mapping Awaitable"),
  ...names("builtins", "tuple frozenset type"),
]);
/** Their fields are set by constructor calls, which the checker sees. */
const PLAIN_BASE = /^(builtins\.|abc\.|typing\.(NamedTuple|Generic)$)/;
/** They leave the calling to the project's own code. */
const PLAIN_DECORATOR = /^(builtins|functools|contextlib|typing|abc)\./;
/** Ordinary defaults, unlike `typer.Option(...)`. */
const PLAIN_VALUE = /^(builtins|pathlib|datetime|decimal)\./;
/** They treat all containers alike. */
const PLAIN_CONSUMER = /^builtins\.(?!isinstance$|type$|hash$|str$|repr$)\w+$|^itertools\./;
const PLAIN_METHOD = /\.(join|extend|update|union|intersection|difference|issubset|issuperset)$/;

export function doubtAbout(site: Site, mutation: Mutation, direction: "narrow" | "widen"): Doubt | undefined {
  // These never get a comment, so the module is not read again for them.
  if (direction === "widen" && site.role !== "parameter") return undefined;
  if (mutation.position.within.some((name) => TYPE_GUARDS.has(name))) return "type-guard";
  const { signatureOf, role, scope } = site;
  const holder = signatureOf ?? scope.owner;
  if (holder?.kind === "function" && ignoresErrors(holder)) return "ignored-errors";
  if (direction === "narrow" && dependsOnPlatform(site)) return "other-platform";
  if (direction === "narrow" && dropsOwnValue(site, mutation)) return "own-value";
  if (mutation.removed && isLoose(mutation.removed, scope)) return "untyped-value";
  const ownerOfParameter = role === "parameter" ? signatureOf : undefined;
  if (ownerOfParameter && isCalledByFramework(ownerOfParameter)) return "called-by-framework";
  if (direction === "widen") return ownerOfParameter && doubtAboutWidening(site, ownerOfParameter, mutation);
  if (site.fieldOf && scope.owner === site.fieldOf && hasLibraryBase(site.fieldOf)) return "filled-from-data";
  return role !== "parameter" && site.value && mayBeAny(site.value, site.scope) ? "untyped-value" : undefined;
}

function doubtAboutWidening(
  site: Site,
  owner: FunctionDefinition,
  { operator, position, brings }: Mutation,
): Doubt | undefined {
  if (!position.within.every((name) => COVARIANT.has(name))) return "invariant";
  if (position.flipped) return undefined;
  if (operator === "WidenType") return brings?.definition === undefined ? "library-base" : undefined;
  const from = typeName(position.node, site.scope);
  if (from === "typing.AbstractSet") return "loses-promise";
  if (from === "typing.Sequence" && (position.within.length > 0 || orderMayMatter(site, owner))) return "loses-promise";
  if (from === "typing.Collection" && mentionsInBody(site, owner) > 1) return "loses-promise";
  if (isLocal(owner.scope)) return "closure";
  return callsTaking(site, owner).some(mayNeedExactType) ? "passed-on" : undefined;
}

function orderMayMatter(site: Site, owner: FunctionDefinition): boolean {
  const reductions = callsTaking(site, owner).filter(({ call, scope }) => ORDER_FREE.has(typeName(call.callee, scope)));
  const memberships = [...textOf(owner.statement, site.scope).matchAll(MEMBERSHIP_TEST)];
  return mentionsInBody(site, owner) > reductions.length + memberships.filter(([, name]) => name === site.name).length;
}

function callsTaking({ name, scope }: Site, { statement }: FunctionDefinition): CallSite[] {
  const uses = callsByArgument(scope.module).get(name) ?? [];
  const indexAt = (offset: number) => countBefore(uses, ({ call }) => call.start < offset);
  return uses.slice(indexAt(statement.start), indexAt(statement.end));
}

/** `x: int = None` passes only where the checker is not looking, or adds the `None` itself. */
function dropsOwnValue({ value, scope }: Site, { operator, removed, position }: Mutation): boolean {
  if (value === undefined || position.within.length > 0) return false;
  if (operator === "RemoveOptional") return value.kind === "none";
  return removed !== undefined && textOf(removed, scope) === textOf(value, scope);
}

const ignoresErrors = memo(({ statement, scope: { module } }: FunctionDefinition): boolean => {
  const indexAt = (offset: number) => countBefore(module.comments, ({ start }) => start < offset);
  const comments = module.comments.slice(indexAt(statement.start), indexAt(statement.end));
  return comments.some(({ start, end }) => IGNORE_COMMENT.test(module.text.slice(start, end)));
});

/** Decorated by a library, configured through its parameters as Typer and FastAPI do it, or handed over as a value. */
const isCalledByFramework = memo((definition: FunctionDefinition): boolean => {
  const { decorators, parameters, scope, name } = definition;
  const isMarker = (value: Expression | undefined) =>
    value?.kind === "call" && isFromLibrary(value, scope) && !PLAIN_VALUE.test(typeName(headOf(value), scope));
  const handovers = callsByArgument(scope.module).get(name) ?? [];
  return (
    decorators.some((decorator) => !keepsSignature(decorator, scope)) ||
    isUncalledClosure(definition) ||
    parameters.some(({ annotation, value }) =>
      [value, ...(annotation ? metadataOf(annotation, scope) : [])].some(isMarker),
    ) ||
    handovers.some(
      (use) => use.argument.parts[0] === "self" || resolve(use.argument, use.scope)?.definition === definition,
    )
  );
});

function keepsSignature(decorator: Expression, scope: Scope): boolean {
  const { definition, canonical = "" } = resolve(headOf(decorator), scope) ?? {};
  if (definition?.kind !== "function") return PLAIN_DECORATOR.test(canonical);
  const { returns, scope: around } = definition;
  return returns !== undefined && !isLoose(returns, around) && !textOf(returns, around).includes("...");
}

/** It is stored or returned, for other code to call. */
function isUncalledClosure({ name, scope }: FunctionDefinition): boolean {
  if (scope.owner?.kind !== "function") return false;
  const definitionAndCalls = textOf(scope.owner.statement, scope).split(`${name}(`).length - 1;
  return definitionAndCalls <= 1;
}

function hasLibraryBase(definition: ClassDefinition): boolean {
  return lineageOf(definition).some(({ bases, scope }) =>
    bases.some((base) => isFromLibrary(base, scope) && !PLAIN_BASE.test(typeName(base, scope))),
  );
}

function isFromLibrary(expression: Expression, scope: Scope): boolean {
  return resolve(headOf(expression), scope)?.definition === undefined;
}

/** People annotate `x: str | None = data.get("x")` because the checker knows nothing about the value. */
function mayBeAny(value: Expression, scope: Scope): boolean {
  if (value.kind !== "call") return value.kind === "subscript";
  const { definition, canonical = "" } = resolve(value.callee, scope) ?? {};
  if (definition?.kind === "function") return isLoose(definition.returns, definition.scope);
  return definition?.kind !== "class" && !/^builtins\.(?!getattr$|eval$)\w+$/.test(canonical);
}

function mayNeedExactType({ call, scope }: CallSite): boolean {
  const { definition, canonical = "" } = resolve(call.callee, scope) ?? {};
  if (definition?.kind === "function") {
    const given = definition.parameters.filter(({ name }) => name !== "self" && name !== "cls");
    return given.some(({ annotation }) => isLoose(annotation, definition.scope));
  }
  const callee = textOf(call.callee, scope);
  const isOwn = definition?.kind === "class" ? !hasLibraryBase(definition) : /^self\.\w+$/.test(callee);
  return !(isOwn || PLAIN_CONSUMER.test(canonical) || PLAIN_METHOD.test(callee));
}

function isLoose(annotation: Expression | undefined, scope: Scope): boolean {
  return !annotation || alternativesOf(annotation, scope).some((name) => /^(typing\.Any|builtins\.object)$/.test(name));
}

/** By text, so a docstring's mention counts too: that errs toward silence. */
function mentionsInBody({ name, annotation, scope }: Site, { statement }: FunctionDefinition): number {
  const words = scope.module.text.slice(annotation.end, statement.end).split(/[^\p{ID_Continue}]+/u);
  return words.filter((word) => word === name).length;
}

/** The module's calls, under the last part of each name that they take as an argument. */
const callsByArgument = memo((module: Module) => {
  const uses = callsIn(module).flatMap((use) =>
    argumentsOf(use.call).flatMap((argument) => (argument.kind === "name" ? { ...use, argument } : [])),
  );
  return groupBy(uses, ({ argument }) => argument.parts.at(-1));
});
