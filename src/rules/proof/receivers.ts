import { lineageOf } from "../../python/classes.ts";
import { classesIn, familyOf } from "../../python/mentions.ts";
import { type ClassDefinition, classAround, type Module } from "../../python/model.ts";
import { bindingOf, resolveName, typeName } from "../../python/names.ts";
import { membersOf, type ShownType } from "../../python/shown-type.ts";
import { dottedParts, type Syntax, scopeOf, sourceOf } from "../../python/syntax.ts";
import { classAt } from "../../python/ways-in/calls.ts";
import type { Showing } from "./probes.ts";

/** Whether the `x` of `x.name` has our member. One of a base class may, and so may a protocol or `Any`. */
export type Whose = "ours" | "a base's" | "another's" | "unknown";

/** For `self`, `super()` and a class's name, which need no probe. `owner` is unset for a member of a module. */
export function whoseBySource(receiver: Syntax, owner: ClassDefinition | undefined): Whose | undefined {
  const scope = scopeOf(receiver);
  const parts = dottedParts(receiver);
  const binding = parts?.length === 1 ? bindingOf(sourceOf(receiver), scope, receiver.start) : undefined;
  const method = binding?.scope.owner;
  const isSelf =
    method?.kind === "function" && method.parameters[0] === binding && /^(self|cls)$/.test(sourceOf(receiver));
  const named = parts && resolveName(parts, scope, receiver.start);
  const isSuper = /^super\([^()]*\)$/.test(sourceOf(receiver));
  const known = (isSelf && classAround(method)) || (isSuper ? classAt(receiver) : named?.definition);
  if (known?.kind === "class") return whoseClass(known, owner);
  // `from a import b` may bring an instance, but `import a` brings a module.
  const isModule = binding?.kind === "import" && binding.target === binding.source.split(".")[0];
  return isModule && owner ? "another's" : undefined;
}

function whoseClass(known: ClassDefinition, owner: ClassDefinition | undefined): Whose {
  const family = owner ? familyOf(owner) : [];
  if (family.includes(known)) return "ours";
  if (family.flatMap(lineageOf).includes(known)) return "a base's";
  const isProtocol = known.bases.some((base) => typeName(base, known.scope) === "typing.Protocol");
  return isProtocol ? "unknown" : "another's";
}

const ANY_OBJECT = /^(Any|Unknown|Never|object|Self|Module|ModuleType)$/;

export function whoseByType(receiver: Syntax, showing: Showing | undefined, owner: ClassDefinition | undefined): Whose {
  if (showing?.is !== "typed") return "unknown";
  const classes = (type: ShownType): ShownType[] =>
    membersOf(type).flatMap((member) =>
      member.name === "type" && member.items[0] ? classes(member.items[0]) : member,
    );
  const answers = showing.types.flatMap(classes).flatMap(({ name }): Whose[] => {
    const { definition } = resolveName([name], scopeOf(receiver), receiver.start);
    // An alias or a type variable.
    if (ANY_OBJECT.test(name) || name === "type" || (definition && definition.kind !== "class")) return ["unknown"];
    const namesakes = classesNamed(name, receiver.module).map((known) => whoseClass(known, owner));
    return new Set(namesakes).size > 1 ? [definition ? whoseClass(definition, owner) : "unknown"] : namesakes;
  });
  return (["a base's", "unknown", "ours"] as const).find((answer) => answers.includes(answer)) ?? "another's";
}

function classesNamed(name: string, { index }: Module): ClassDefinition[] {
  return index
    .modulesWithClass(name)
    .flatMap(({ scope }) => classesIn(scope))
    .filter((known) => known.name === name);
}
