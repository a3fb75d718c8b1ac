import { hasDecorator } from "../../filters/always.ts";
import { isPrivate, placeOf } from "../../planning/place.ts";
import { familyOf, mentionsOf, namesOf } from "../../python/mentions.ts";
import { type Binding, type ClassDefinition, type Import, isLocal, type Module } from "../../python/model.ts";
import { exported } from "../../python/names.ts";
import { coreOf, mentionsOf as namesIn } from "../../python/type-tree.ts";
import { inheritorsOf } from "../../python/ways-in/calls.ts";
import { ownerOf } from "../../python/ways-in/leads.ts";
import { isObstacle, type Lead, type Slot } from "../../python/ways-in/way.ts";

/** Whether the users of a library can put values into this slot, or override the method that returns them. */
export function isOpenToOutside(slot: Slot, leads: readonly Lead[]): boolean {
  const { role, name, scope, signatureOf, annotation } = slot;
  const owner = ownerOf(slot);
  const member = signatureOf?.name ?? name;
  if (role === "return") return owner !== undefined && !isPrivate(member) && isHook(owner, leads);
  // Finding a class's family takes a search of the project, and it is one of them itself.
  if (owner && (member === "__init__" || !isPrivate(member)) && isVisible(owner)) return true;
  if (owner && member === "__init__") return inheritorsOf(owner).some(isVisible);
  if (owner) return !isPrivate(member) && familyOf(owner).some((one) => isVisible(one) || isHandedOut(one));
  const isFinal =
    annotation !== undefined &&
    /\bFinal\b/.test(scope.module.text.slice(annotation.start, coreOf(annotation, scope).start));
  const binding = signatureOf ?? scope.bindings.get(name)?.find((one) => one.kind === "variable");
  return binding !== undefined && !isFinal && isVisible(binding);
}

/** A method of a class that is made to be subclassed, or one that only gives a constant for want of an override. */
function isHook(owner: ClassDefinition, leads: readonly Lead[]): boolean {
  const isConstant = leads.every(
    (lead) =>
      isObstacle(lead) ||
      (CONSTANT.test(lead.value?.type ?? "none") &&
        !lead.value?.children.some(({ type }) => !type.startsWith("string_"))),
  );
  const family = familyOf(owner);
  return (family.length > 1 || isAbstractClass(owner) || isConstant) && family.some(isVisible);
}

export function isAbstractClass({ body }: ClassDefinition): boolean {
  return [...body.bindings.values()]
    .flat()
    .some((member) => member.kind === "function" && (member.placeholder || hasDecorator(member, "abc.abstractmethod")));
}

const CONSTANT = /^(none|true|false|integer|float|string|list|tuple|dictionary)$/;

function isVisible(definition: Exclude<Binding, Import>): boolean {
  const { name, scope } = definition;
  if (scope.owner) return !isLocal(scope) && !isPrivate(name) && isVisible(scope.owner);
  if (placeOf({ role: "variable", name, scope }).public) return true;
  return namesOf(definition).some(
    (alias) =>
      !isPrivate(alias) &&
      scope.module.index
        .modulesMentioning(alias)
        .some((module) => reExports(module, alias) && exported([alias], module)?.definition === definition),
  );
}

/** By the rules of stub files, with any import of a package's `__init__` taken for an export. */
function reExports({ file, name: moduleName, text }: Module, name: string): boolean {
  if (moduleName.split(".").some(isPrivate)) return false;
  const isListed = text.includes("__all__") && (text.includes(`"${name}"`) || text.includes(`'${name}'`));
  return /(^|\/)__init__\.pyi?$/.test(file) || isListed || new RegExp(`\\b${name} as ${name}\\b`).test(text);
}

/** A private class whose instances a public function returns, or a public field holds. */
function isHandedOut(definition: ClassDefinition): boolean {
  const modules = new Set([definition.scope.module, ...mentionsOf(definition).map(({ node }) => node.module)]);
  return [...modules]
    .flatMap(({ sites }) => sites)
    .some(
      (site) =>
        placeOf(site).public && namesIn(site.annotation, site.scope).some((named) => named.definition === definition),
    );
}
