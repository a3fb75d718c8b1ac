import { hasDecorator } from "../filters/always.ts";
import { memo } from "../memo.ts";
import { lineageOf } from "../python/classes.ts";
import { foldersAbove } from "../python/layout.ts";
import { type ClassDefinition, classAround, type FunctionDefinition, isLocal, type Module } from "../python/model.ts";
import { exported, typeName } from "../python/names.ts";
import type { Slot } from "../python/ways-in/way.ts";
import type { Place } from "../results/model.ts";

/** A subclass is free to change these. */
const CONSTRUCTORS = new Set(["__init__", "__new__", "__post_init__", "__init_subclass__"]);

export const placeOf = memo((site: Slot): Place => {
  const { role, name, scope, signatureOf, fieldOf } = site;
  const holder = signatureOf ?? fieldOf ?? scope.owner;
  const definition = holder?.path ?? "";
  const path = [...(holder ? definition.split(".") : []), name];
  const isReachable = !isLocal((signatureOf ?? fieldOf ?? site).scope) && !path.some(isPrivate);
  return {
    role,
    name,
    definition,
    public: isReachable && isExported(path[0] as string, scope.module),
    contract: contractOf(site),
  };
});

export function isPrivate(name: string): boolean {
  return name.startsWith("_") && !/^__\w+__$/.test(name);
}

/** Many libraries keep everything in private modules, and export it from the package. */
function isExported(name: string, module: Module): boolean {
  const { index, file } = module;
  if (!module.name.split(".").some(isPrivate)) return true;
  return foldersAbove(file).some((_, depth) => {
    const parent = index.layout.packageAbove(file, depth + 1);
    const holder = parent === "" || parent.split(".").some(isPrivate) ? undefined : index.moduleNamed(parent, module);
    return holder !== undefined && exported([name], holder)?.definition?.scope.module.name === module.name;
  });
}

function contractOf({ scope, signatureOf, fieldOf }: Slot): string | undefined {
  const owner = signatureOf ? classAround(signatureOf) : fieldOf;
  if (signatureOf && isOverloaded(signatureOf)) return "overload";
  if (owner?.bases.some((base) => typeName(base, owner.scope) === "typing.Protocol")) return "protocol";
  if (signatureOf && (signatureOf.placeholder === "raises" || isAbstract(signatureOf))) return "abstract";
  if (signatureOf && owner && overrides(signatureOf, owner)) return "override";
  // An empty method is a hook, whose signature is there for subclasses.
  const isHook = owner !== undefined && signatureOf?.placeholder === "empty";
  return isHook || scope.module.file.endsWith(".pyi") ? "stub" : undefined;
}

/** The implementation belongs to the set too. */
function isOverloaded(definition: FunctionDefinition): boolean {
  const first = definition.scope.bindings.get(definition.name)?.find(({ kind }) => kind === "function");
  return [first, definition].some((member) => member?.kind === "function" && hasDecorator(member, "typing.overload"));
}

function isAbstract(definition: FunctionDefinition): boolean {
  const kinds = ["method", "property", "classmethod", "staticmethod"];
  return hasDecorator(definition, ...kinds.map((kind) => `abc.abstract${kind}`));
}

function overrides({ name }: FunctionDefinition, owner: ClassDefinition): boolean {
  return (
    !CONSTRUCTORS.has(name) &&
    lineageOf(owner).some((ancestor) => ancestor !== owner && ancestor.body.bindings.has(name))
  );
}
