import { entrypointsPlugin, entrypointTest } from "../filters/entrypoints.ts";
import type { Plugin, Rule } from "../filters/plugin.ts";
import { memo } from "../memo.ts";
import type { Mutation } from "../operators/mutation.ts";
import { ancestryNames, baseNames, calleeNames, lineageOf } from "../python/classes.ts";
import { type Expression, headOf, keywordOf, unquoted } from "../python/expression.ts";
import type { Binding, ClassDefinition, Module, Scope, Site } from "../python/model.ts";
import { type Reference, typeName } from "../python/names.ts";
import { alternativesOf, mentionsOf } from "../python/type-tree.ts";
import { globMatcher } from "../system/globs.ts";
import { callbacksPlugin } from "./callbacks.ts";
import { type Declaration, declarationsIn, markerFinder } from "./declarations.ts";
import { type Framework, namesIn } from "./framework.ts";

const HOOKS = [
  "field_validator",
  "model_validator",
  "validator",
  "root_validator",
  "field_serializer",
  "model_serializer",
];
const HOOK_MARKERS = [
  "AfterValidator",
  "BeforeValidator",
  "PlainValidator",
  "WrapValidator",
  "PlainSerializer",
  "WrapSerializer",
];
const WITHOUT_SCHEMA = new Set(
  ["Collection", "Iterator", "AsyncIterator", "AsyncIterable"].map((name) => `typing.${name}`),
);

const isModelBase = globMatcher([
  ...namesIn("pydantic", "BaseModel", "RootModel"),
  ...namesIn("pydantic_settings", "BaseSettings"),
  ...namesIn("sqlmodel", "SQLModel"),
]);
const isModelDecorator = globMatcher(namesIn("pydantic", "dataclass"));
const isComputedField = entrypointTest({ decorators: namesIn("pydantic", "computed_field") });
const markersOf = markerFinder([...namesIn("pydantic", "Field", "Discriminator"), ...namesIn("sqlmodel", "Field")]);

const modelFields: Plugin = {
  drop(site, mutation) {
    if (!getsSchema(site)) return undefined;
    return lostSchema(mutation) ?? lostConstraint(site, mutation) ?? lostDiscriminator(site, mutation);
  },
};

export const pydantic: Framework = {
  packages: ["pydantic", "pydantic_settings"],
  rules: [
    entrypointsPlugin("pydantic", { decorators: namesIn("pydantic", ...HOOKS) }),
    callbacksPlugin("pydantic: passed as a validator or serializer", [{ package: "pydantic", callees: HOOK_MARKERS }]),
    modelFields,
  ],
};

/** Pydantic builds a schema from the annotation when the class is defined. */
function getsSchema({ role, name, annotation, scope, fieldOf, signatureOf }: Site): boolean {
  if (signatureOf) return role === "return" && isComputedField(signatureOf) !== undefined;
  const isField = !name.startsWith("_") && typeName(unquoted(annotation), scope) !== "typing.ClassVar";
  return isField && scope === fieldOf?.body && isModel(fieldOf);
}

const isModel = memo(
  (definition: ClassDefinition) =>
    ancestryNames(definition).some(isModelBase) ||
    definition.decorators.some((decorator) => calleeNames(decorator, definition.scope).some(isModelDecorator)),
);

function lostSchema({ brings, position }: Mutation): Rule | undefined {
  if (!brings || position.within.includes("builtins.type")) return undefined;
  if (brings.names.some(isModelBase)) return "pydantic: a bare base model has no fields";
  return WITHOUT_SCHEMA.has(brings.canonical) || isPlainClass(brings)
    ? "pydantic: the wider type has no schema"
    : undefined;
}

/** Such as a mixin: nothing in its lineage makes it a model, a dataclass, an enum or the like. */
function isPlainClass({ definition }: Reference): boolean {
  if (definition?.kind !== "class") return false;
  const lineage = lineageOf(definition);
  const ownNames = new Set(lineage.map(({ name }) => name));
  const isInert = (base: string) =>
    /^(object|ABC|Generic|Protocol)$/.test(lastPart(base)) || ownNames.has(lastPart(base));
  return lineage.every(({ decorators }) => decorators.length === 0) && baseNames(definition).every(isInert);
}

function lastPart(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

function lostConstraint(site: Site, { operator }: Mutation): Rule | undefined {
  const has = (keyword: string) => markersOf(site).some((marker) => keywordOf(marker, keyword));
  const breaks =
    (operator === "WidenContainerType" && (has("strict") || has("fail_fast"))) ||
    ((operator === "RemoveUnionMember" || operator === "RemoveOptional") && has("union_mode"));
  return breaks ? "pydantic: a constraint of the Field needs this type" : undefined;
}

function lostDiscriminator(site: Site, { direction }: Mutation): Rule | undefined {
  if (direction !== "widen") return undefined;
  if (discriminatorsOf(site).length > 0) return "pydantic: a discriminated union";
  return isDiscriminator(site) ? "pydantic: a discriminator must stay a Literal" : undefined;
}

/** The `"kind"` of `Field(discriminator="kind")` and of `Discriminator("kind")`. It may be a function. */
function discriminatorsOf(declaration: Declaration): Expression[] {
  return markersOf(declaration).flatMap((marker) => {
    const isOwnMarker = typeName(headOf(marker), declaration.scope).endsWith(".Discriminator");
    const given = keywordOf(marker, "discriminator")?.value ?? (isOwnMarker ? marker.positional[0] : undefined);
    return (given?.kind === "call" ? given.positional[0] : given) ?? [];
  });
}

/** Whether some union in the project tells this model, or one that inherits the field, apart by this field. */
function isDiscriminator({ name, annotation, scope, fieldOf }: Site): boolean {
  if (!fieldOf || !alternativesOf(annotation, scope).includes("typing.Literal")) return false;
  const modules = scope.module.index.modulesMentioning(name, ["discriminator", "Discriminator"]);
  return modules.some((module) => discriminatedIn(module).get(fieldOf)?.has(name));
}

/** The members of the module's discriminated unions and their bases, each with the fields that discriminate. */
const discriminatedIn = memo((module: Module) => {
  const fields = new Map<ClassDefinition, Set<string>>();
  for (const declaration of declarationsIn(module)) {
    for (const discriminator of discriminatorsOf(declaration)) {
      if (discriminator.kind !== "string") continue;
      for (const model of classesIn(declaration.annotation, declaration.scope, new Set()).flatMap(lineageOf)) {
        fields.set(model, (fields.get(model) ?? new Set<string>()).add(discriminator.value));
      }
    }
  }
  return fields;
});

/** The project classes that a type names, through aliases. */
function classesIn(type: Expression, scope: Scope, seen: Set<Binding>): ClassDefinition[] {
  return mentionsOf(type, scope).flatMap(({ definition }) => {
    if (definition?.kind === "class") return [definition];
    if (definition?.kind !== "variable" || !definition.value || seen.has(definition)) return [];
    return classesIn(definition.value, definition.readIn, seen.add(definition));
  });
}
