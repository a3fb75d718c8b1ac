import { lineageOf } from "../classes.ts";
import { type Expression, headOf } from "../expression.ts";
import { familyOf } from "../mentions.ts";
import { type ClassDefinition, classAround, type FunctionDefinition, isLocal, textOf } from "../model.ts";
import { childOf, identifiersIn, nodeOf } from "../syntax.ts";
import { parameterLeads } from "./calls.ts";
import { strangeBaseOf, strangeDecoratorOf } from "./plain.ts";
import { reflectionOnMember, reflectionOnModule } from "./reflection.ts";
import { returnLeads } from "./returns.ts";
import { fieldLeads, variableLeads } from "./stores.ts";
import { isObstacle, type Lead, type Obstacle, type Slot, waysOf } from "./way.ts";

/** Everything in the project's source that can put a value into a slot. `inside` asks about a part of that value. */
export function leadsInto(slot: Slot, inside: boolean): Lead[] {
  return leadsByRole(slot, inside).flatMap<Lead>((lead) => (isObstacle(lead) ? lead : waysOf(lead)));
}

/** The class whose method or field it is. */
export function ownerOf({ signatureOf, fieldOf }: Slot): ClassDefinition | undefined {
  return signatureOf ? classAround(signatureOf) : fieldOf;
}

function leadsByRole({ role, name, scope, signatureOf, fieldOf }: Slot, inside: boolean): Lead[] {
  if (signatureOf && role === "return") return [...othersSaying(signatureOf), ...returnLeads(signatureOf, inside)];
  if (signatureOf) {
    return [
      ...othersSaying(signatureOf),
      ...unusedByMethod(name, signatureOf),
      ...hiddenCallers(signatureOf),
      ...parameterLeads(signatureOf, name),
      ...variableLeads(name, signatureOf.body),
    ];
  }
  if (fieldOf) {
    return [
      ...libraryParts(familyOf(fieldOf)),
      ...reflectionOnMember(name, fieldOf, "set"),
      ...fieldLeads(name, fieldOf),
    ];
  }
  return [...(scope.parent ? [] : reflectionOnModule(name, scope.module, "set")), ...variableLeads(name, scope)];
}

/** What else has a say in this signature: a decorator, a second definition, a subclass or a library's base class. */
function othersSaying(definition: FunctionDefinition): Obstacle[] {
  const { name, scope } = definition;
  const owner = classAround(definition);
  const family = owner && name !== "__init__" ? familyOf(owner) : [];
  const twins = [...new Set([scope, ...family.flatMap(lineageOf).map(({ body }) => body)])]
    .flatMap(({ bindings }) => bindings.get(name) ?? [])
    .filter((binding) => binding !== definition)
    .flatMap(
      ({ scope, statement }) => identifiersIn(scope.module, name).find(({ start }) => start >= statement.start) ?? [],
    );
  // A library's base class may have a method of this name, and call it.
  const mayOverride = owner !== undefined && !/^_(?!.*_$)/.test(name);
  return [
    ...obstacleIn(definition, strangeDecoratorOf(definition), "is decorated with"),
    ...twins.map((at) => ({ at, does: `defines \`${name}\` too` })),
    ...(mayOverride && name !== "__init__" ? libraryParts(family) : []),
  ];
}

function libraryParts(classes: readonly ClassDefinition[]): Obstacle[] {
  return [...new Set(classes.flatMap(lineageOf))].flatMap((member) => [
    ...obstacleIn(member, strangeBaseOf(member), "builds on"),
    ...obstacleIn(member, strangeDecoratorOf(member), "is decorated with"),
  ]);
}

function obstacleIn(
  holder: ClassDefinition | FunctionDefinition,
  part: Expression | undefined,
  verb: string,
): Obstacle[] {
  if (!part) return [];
  const name = textOf(headOf(part), holder.scope).replace(/[\s`]+/g, " ");
  return [{ at: nodeOf(holder), does: `${verb} \`${name}\`, which may have a say in it` }];
}

/** Such a parameter is there for subclasses. */
function unusedByMethod(name: string, definition: FunctionDefinition): Obstacle[] {
  const { start = 0, end = 0 } = childOf(nodeOf(definition), "body") ?? {};
  const isUsed = identifiersIn(definition.scope.module, name).some(
    (word) =>
      start <= word.start &&
      word.end <= end &&
      !/^(name|attribute)$/.test(word.field ?? "") &&
      word.parent?.type !== "delete_statement",
  );
  return isUsed || !classAround(definition)
    ? []
    : [{ at: nodeOf(definition), does: `does not use \`${name}\`, as a method to override would not` }];
}

function hiddenCallers(definition: FunctionDefinition): Obstacle[] {
  const owner = classAround(definition);
  const { name, scope } = definition;
  if (!owner) return isLocal(scope) ? [] : reflectionOnModule(name, scope.module, "read");
  if (name !== "__init__") return reflectionOnMember(name, owner, "read");
  const family = familyOf(owner);
  return [
    ...libraryParts(family),
    ...family.flatMap((member) => reflectionOnModule(member.name, member.scope.module, "read")),
  ];
}
