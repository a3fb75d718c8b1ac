import { groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import type { Mutation } from "../operators/operator.ts";
import { lineageOf } from "../python/classes.ts";
import { argumentsOf, type Expression, headOf } from "../python/expression.ts";
import { countBefore } from "../python/lines.ts";
import {
  type ClassDefinition,
  type FunctionDefinition,
  type Module,
  type Scope,
  type Site,
  textOf,
} from "../python/model.ts";
import { resolve, typeName } from "../python/names.ts";
import { alternativesOf, metadataOf } from "../python/type-tree.ts";
import { callsIn } from "../python/usage.ts";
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
} as const;

export type Doubt = keyof typeof DOUBTS;

const names = (module: string, list: string) => list.split(" ").map((name) => `${module}.${name}`);

const IGNORE_COMMENT = /#\s*\w+:\s*ignore/;
const TYPE_GUARDS = new Set(names("typing", "TypeGuard TypeIs"));
/** Their fields are set by constructor calls, which the checker sees. */
const PLAIN_BASE = /^(builtins\.|abc\.|typing\.(NamedTuple|Generic)$)/;
/** They leave the calling to the project's own code. */
const PLAIN_DECORATOR = /^(builtins|functools|contextlib|typing|abc)\./;
/** Ordinary defaults, unlike `typer.Option(...)`. */
const PLAIN_VALUE = /^(builtins|pathlib|datetime|decimal)\./;

export function doubtAbout(site: Site, mutation: Mutation): Doubt | undefined {
  if (mutation.position.within.some((name) => TYPE_GUARDS.has(name))) return "type-guard";
  const { signatureOf, role, scope } = site;
  const holder = signatureOf ?? scope.owner;
  if (holder?.kind === "function" && ignoresErrors(holder)) return "ignored-errors";
  if (dependsOnPlatform(site)) return "other-platform";
  if (dropsOwnValue(site, mutation)) return "own-value";
  if (mutation.removed && isLoose(mutation.removed, scope)) return "untyped-value";
  const ownerOfParameter = role === "parameter" ? signatureOf : undefined;
  if (ownerOfParameter && isCalledByFramework(ownerOfParameter)) return "called-by-framework";
  if (site.fieldOf && scope.owner === site.fieldOf && hasLibraryBase(site.fieldOf)) return "filled-from-data";
  return role !== "parameter" && site.value && mayBeAny(site.value, site.scope) ? "untyped-value" : undefined;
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

function isLoose(annotation: Expression | undefined, scope: Scope): boolean {
  return !annotation || alternativesOf(annotation, scope).some((name) => /^(typing\.Any|builtins\.object)$/.test(name));
}

/** The module's calls, under the last part of each name that they take as an argument. */
const callsByArgument = memo((module: Module) => {
  const uses = callsIn(module).flatMap((use) =>
    argumentsOf(use.call).flatMap((argument) => (argument.kind === "name" ? { ...use, argument } : [])),
  );
  return groupBy(uses, ({ argument }) => argument.parts.at(-1));
});
