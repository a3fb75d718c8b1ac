import { lineageOf } from "../classes.ts";
import { familyOf, stringsNaming } from "../mentions.ts";
import type { ClassDefinition, Module } from "../model.ts";
import {
  ancestryOf,
  argumentNodesOf,
  callOf,
  childOf,
  identifiersIn,
  type Syntax,
  sourceOf,
  takerOf,
} from "../syntax.ts";
import { type Obstacle, quoted } from "./way.ts";

// Code that gets at a name without writing it as one.

/** What takes a name in order to read it, and in order to set it. */
const TAKES_NAMES = { read: /^(getattr|attrgetter|methodcaller)$/, set: /setattr|^(patch|object)$/ };
const NAMES_A_TYPE = /^(cast|TypeVar)$/;

/** A function, class or method is read; a variable or field is set. */
type Access = keyof typeof TAKES_NAMES;

/** For a module's function, class or variable. */
export function reflectionOnModule(name: string, module: Module, access: Access): Obstacle[] {
  const isListed = (node: Syntax) =>
    ancestryOf(node).some(
      ({ type, start }) =>
        type === "type" || (type === "expression_statement" && node.module.text.startsWith("__all__", start)),
    );
  const strings = stringsNaming(name, module).filter((node) => {
    const taker = takerOf(node);
    if (Object.values(TAKES_NAMES).some((takers) => takers.test(taker))) return TAKES_NAMES[access].test(taker);
    // A path is for some loader. A bare word is data, unless its module looks names up, as a lazy `__getattr__` does.
    const mayBeLookedUp =
      /[.:]/.test(sourceOf(node)) || computedLookups(node.module, ["getattr", "setattr"]).length > 0;
    return mayBeLookedUp && !isListed(node) && !NAMES_A_TYPE.test(taker);
  });
  const last = module.name.split(".").at(-1) as string;
  const lookups = [module, ...module.index.modulesMentioning(last, ["getattr", "setattr", "vars"])]
    .flatMap((other) => computedLookups(other, ["getattr", "setattr", "vars"]))
    .filter(({ receiver }) => sourceOf(receiver).split(".").at(-1) === last || sourceOf(receiver).includes("__name__"));
  const whole = identifiersIn(module, "globals").flatMap((word) => callOf(word) ?? []);
  return [
    ...strings.map((at) => ({ at, does: `names \`${name}\` in a string` })),
    ...[...lookups.map(({ at }) => at), ...whole].map((at) => ({ at, does: `may reach it through ${quoted(at)}` })),
  ];
}

/** For a method or field. */
export function reflectionOnMember(name: string, owner: ClassDefinition, access: Access): Obstacle[] {
  const { module } = owner.scope;
  const strings = stringsNaming(name, module).filter((node) => TAKES_NAMES[access].test(takerOf(node)));
  const relatives = familyOf(owner).flatMap(lineageOf);
  const words = access === "read" ? ["getattr"] : ["setattr", "__setattr__", "vars", "__dict__"];
  const modules = new Set(relatives.flatMap((relative) => module.index.modulesMentioning(relative.name, words)));
  return [
    ...strings.map((at) => ({ at, does: `names \`${name}\` in a string` })),
    ...[...modules]
      .flatMap((other) => computedLookups(other, words))
      .map((lookup) => ({ ...lookup, isRemote: true, does: `may reach it through ${quoted(lookup.at)}` })),
  ];
}

/** Such as `getattr(receiver, name)`, where the name is not written out, and `receiver.__dict__`. */
function computedLookups(module: Module, words: readonly string[]): { at: Syntax; receiver: Syntax }[] {
  return words
    .flatMap((word) => (module.text.includes(word) ? identifiersIn(module, word) : []))
    .flatMap((word) => {
      const whole = word.field === "attribute" ? (word.parent as Syntax) : word;
      const object = childOf(whole, "object");
      const call = callOf(whole);
      const given = call ? argumentNodesOf(call) : [];
      const [receiver, name] = object && sourceOf(object) !== "object" ? [object, ...given] : given;
      const isWrittenOut = name?.type === "string" && !name.children.some(({ type }) => type === "interpolation");
      return receiver && !isWrittenOut && !/splat|keyword/.test(receiver.type) ? [{ at: call ?? whole, receiver }] : [];
    });
}
