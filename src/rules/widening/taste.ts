import type { Mutation } from "../../operators/mutation.ts";
import { isPrivate, placeOf } from "../../planning/place.ts";
import { classAround, type FunctionDefinition, isLocal, type Site, textOf } from "../../python/model.ts";
import { typeName } from "../../python/names.ts";
import { childOf, sourceOf } from "../../python/syntax.ts";
import { alternativesOf } from "../../python/type-tree.ts";
import { isAbstractClass } from "../proof/outside.ts";
import { quote } from "../wording.ts";
import { type Abstract, type Use, usesOf } from "./reads.ts";

/** A caller may well hold a single one of these, or a command line in one string. */
const OFTEN_JUST_ONE =
  /(name|path|file|dir|key|tag|pattern|glob|url|host|column|field|label|scope|extension|module|package|(^|_)id)s$|(^|_)(args|argv|cmd|command|params|flags|opts|options)(_|$)/i;
const ADMITS_ALL = /^typing\.(Iterable|Collection)$/;
const CHANGING_METHOD = /^(append|extend|insert|pop|remove|clear|sort|update|setdefault|add|discard)$/;

/** Why a maintainer would rather keep a container that could be widened; unset where we know of no reason. */
export function reasonToKeep(
  { position }: Mutation,
  owner: FunctionDefinition,
  wider: Abstract,
  application: boolean,
): string | undefined {
  const { node, site } = position;
  const container = typeName(node, site.scope).replace("builtins.", "");
  const isPublic = placeOf(site).public && !application;
  if (isLocal(owner.scope)) return "only the function around it calls it";
  if (alternativesOf(site.annotation, site.scope).some((name) => ADMITS_ALL.test(name)) && wider !== "Iterable") {
    return "another member admits it already";
  }
  const sharer = sharerOf(site, owner);
  if (sharer) return sharer;
  if (!/^(list|dict|typing\.Iterator)$/.test(container) && !isPublic) {
    return `a ${quote(container)} tells the few callers of an internal helper what is meant`;
  }
  const [item] = node.kind === "subscript" ? node.items : [];
  const admitsText = (type: typeof item) =>
    type !== undefined && alternativesOf(type, site.scope).includes("builtins.str");
  const invitesText = placeOf(site).public || OFTEN_JUST_ONE.test(site.name);
  if (wider === "Sequence" && invitesText && admitsText(item) && !admitsText(site.annotation)) {
    return "`Sequence` would let a bare `str` through";
  }
  const twin = twinsOf(site, owner).find(({ name, signatureOf }) => {
    const risky = usesOf(name, signatureOf as FunctionDefinition, wider).filter(({ reads }) => !reads);
    // Beside a container that the function fills, the difference is worth showing.
    return risky.length > 0 && !(signatureOf === owner && risky.some(changesIt));
  });
  return twin && `it mirrors ${quote(twin.name)} of ${quote(twin.signatureOf?.path ?? "")}`;
}

/** Other classes have this method too, or are meant to, so it cannot change alone. */
function sharerOf({ name, annotation, scope }: Site, owner: FunctionDefinition): string | undefined {
  const holder = classAround(owner);
  if (!holder || isPrivate(owner.name) || owner.name.startsWith("__")) return undefined;
  if (isAbstractClass(holder)) return `subclasses of ${quote(holder.name)} may override it with the narrower type`;
  const twin = scope.module.sites.find(
    (other) =>
      other.scope !== scope &&
      other.signatureOf?.name === owner.name &&
      other.name === name &&
      textOf(other.annotation, scope) === textOf(annotation, scope),
  );
  return twin && `it mirrors ${quote(name)} of ${quote(twin.signatureOf?.path ?? "")}`;
}

function changesIt({ at: { parent } }: Use): boolean {
  const method = childOf(parent, "attribute");
  return method ? CHANGING_METHOD.test(sourceOf(method)) : parent?.type === "subscript";
}

/**
 * Parameters with the same annotation: beside it, or of the same name in a function with the same signature. A class
 * passes one value among its private methods under one name, so for those any signature counts.
 */
function twinsOf(site: Site, owner: FunctionDefinition): Site[] {
  const { scope, annotation } = site;
  const signature = ({ parameters }: FunctionDefinition) => parameters.map(({ name }) => name).join();
  const isHelperMethod = classAround(owner) !== undefined && isPrivate(owner.name);
  return scope.module.sites.filter(
    (other) =>
      other !== site &&
      other.role === "parameter" &&
      textOf(other.annotation, scope) === textOf(annotation, scope) &&
      (other.signatureOf === owner ||
        (other.name === site.name &&
          other.scope === scope &&
          !other.signatureOf?.name.startsWith("__") &&
          (isHelperMethod || signature(other.signatureOf as FunctionDefinition) === signature(owner)))),
  );
}
