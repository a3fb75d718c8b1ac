import { lineageOf } from "../classes.ts";
import { headOf } from "../expression.ts";
import { familyOf, type Mention, memberMentions, mentionsOf } from "../mentions.ts";
import { type ClassDefinition, classAround, type FunctionDefinition, scopeChain } from "../model.ts";
import { typeName } from "../names.ts";
import {
  ancestryOf,
  argumentNodesOf,
  callOf,
  childOf,
  identifiersIn,
  nodeOf,
  type Syntax,
  scopeOf,
  sourceOf,
  takerOf,
} from "../syntax.ts";
import { isPlainClass, isPlainFunction } from "./plain.ts";
import { type Lead, quoted } from "./way.ts";

/** How a call gives one argument. */
export interface Argument {
  readonly name: string;
  /** Among the positional ones, from 0: `never` for a keyword-only one. */
  readonly position: number | "never" | "unknown";
}

/** The default, and the argument of each call. */
export function parameterLeads(definition: FunctionDefinition, name: string): Lead[] {
  const written = childOf(nodeOf(definition), "parameters")?.children ?? [];
  const start = definition.parameters.find((parameter) => parameter.name === name)?.statement.start;
  const at = written.find((parameter) => parameter.start === start) ?? nodeOf(definition);
  const isStarred = (parameter: Syntax) => sourceOf(parameter).startsWith("*");
  if (isStarred(at)) return [{ at, does: "takes any number of arguments" }];
  const before = written.slice(0, written.indexOf(at)).filter(({ type }) => type !== "positional_separator");
  const argument = (bound: number): Argument => ({
    name,
    position: before.some(isStarred) ? "never" : before.length - bound,
  });
  const value = childOf(at, "value");
  return [...(value ? [{ at, by: "default", value } as const] : []), ...callLeads(definition, argument)];
}

function callLeads(definition: FunctionDefinition, argument: (bound: number) => Argument): Lead[] {
  const { name, decorators, scope } = definition;
  const owner = classAround(definition);
  if (!owner) return mentionsOf(definition).map((mention) => leadAt(mention, argument(0)));
  if (name !== "__init__" && /^__\w+__$/.test(name)) {
    return [{ at: nodeOf(definition), does: "defines a method that Python itself calls" }];
  }
  const kinds = decorators.map((decorator) => typeName(headOf(decorator), scope));
  const family = familyOf(owner);
  const mentions = name === "__init__" ? initMentions(owner) : memberMentions(name, family, scope.module);
  const direct = mentions.map((mention) => {
    const last = mention.receiver && sourceOf(childOf(mention.receiver, "attribute") ?? mention.receiver);
    const isOnClass = last === undefined || /^(cls|__class__|type\(.*)$/.test(last) || isNamed(family, last);
    const isUnbound = kinds.includes("builtins.staticmethod") || (isOnClass && !kinds.includes("builtins.classmethod"));
    return leadAt(mention, argument(isUnbound ? 0 : 1));
  });
  return name === "__init__" ? [...direct, ...constructorLeads(inheritorsOf(owner), argument(1))] : direct;
}

function isNamed(classes: readonly ClassDefinition[], name: string): boolean {
  return classes.some((known) => known.name === name);
}

/** The classes that are made with this one's `__init__`. */
export function inheritorsOf(owner: ClassDefinition): ClassDefinition[] {
  const hasOwn = (other: ClassDefinition) => other !== owner && other.body.bindings.has("__init__");
  const family = familyOf(owner);
  return family.filter((member) => !lineageOf(member).some((base) => family.includes(base) && hasOwn(base)));
}

/** Nearly every file names `__init__`, so only those of the family are searched. */
function initMentions(owner: ClassDefinition): Mention[] {
  const relatives = new Set(familyOf(owner).flatMap(lineageOf));
  const inheritors = inheritorsOf(owner);
  const modules = new Set([...relatives].map(({ scope }) => scope.module));
  return [...modules]
    .flatMap((module) => identifiersIn(module, "__init__"))
    .flatMap(({ field, parent: node }) => {
      const receiver = field === "attribute" ? childOf(node, "object") : undefined;
      if (!node || !receiver) return [];
      if (!sourceOf(receiver).startsWith("super(")) return [{ node, receiver }];
      const caller = classAt(node);
      if (!caller || !relatives.has(caller) || lineageOf(owner).includes(caller)) return [];
      const next = lineageOf(caller).find((base) => base !== caller && base.body.bindings.has("__init__"));
      // With one line of bases, the next `__init__` is known. A mixin's may be any.
      const isLinear = familyOf(caller)
        .flatMap(lineageOf)
        .every(({ bases }) => bases.length < 2);
      return isLinear && next && !inheritors.includes(next) ? [] : [{ node, receiver }];
    });
}

/** The class in whose method this stands. */
export function classAt(node: Syntax): ClassDefinition | undefined {
  return scopeChain(scopeOf(node)).flatMap(({ owner }) => (owner?.kind === "class" ? [owner] : []))[0];
}

/** Each `C(...)`, `cls(...)` and `type(self)(...)`, and whatever lets other code make one. */
export function constructorLeads(classes: readonly ClassDefinition[], argument: Argument): Lead[] {
  const named = classes.flatMap(mentionsOf).flatMap((mention): Lead[] => {
    const { node } = mention;
    const annotation = ancestryOf(node).findLast(({ type }) => type === "type");
    if (annotation && !isOfLoader(annotation)) return [];
    if (annotation) return [{ at: node, does: `names ${quoted(node)} where a library may fill it from data` }];
    return makesNoInstance(node) ? [] : [leadAt({ node: withArguments(node), unsure: isUnsure(mention) }, argument)];
  });
  const indirect = [...new Set(classes.flatMap(lineageOf))].flatMap((holder) =>
    ownClassesIn(holder).flatMap((node) =>
      makesNoInstance(node) ? [] : [leadAt({ node, unsure: !classes.includes(holder) }, argument)],
    ),
  );
  return [...named, ...indirect];
}

function isUnsure({ unsure, receiver }: Mention): boolean {
  return unsure === true || receiver !== undefined;
}

/** `Box[int]` of `Box`. */
function withArguments(node: Syntax): Syntax {
  return node.field === "value" && node.parent?.type === "subscript" ? node.parent : node;
}

function ownClassesIn(holder: ClassDefinition): Syntax[] {
  const words = (name: string) => identifiersIn(holder.scope.module, name).filter((word) => classAt(word) === holder);
  return [
    ...words("cls").filter(({ parent }) => !/parameter/.test(parent?.type ?? "")),
    ...words("__class__").flatMap((word) => (word.field === "attribute" ? (word.parent as Syntax) : word)),
    ...words("type").flatMap((word) => callOf(word) ?? []),
  ].filter((node) => /^(cls|(self\.)?__class__|type\(self\))$/.test(sourceOf(node)));
}

/** A model's field or a decorated function's parameter: the library may build the value itself. */
function isOfLoader(annotation: Syntax): boolean {
  const { owner } = scopeOf(annotation);
  if (annotation.parent?.type === "assignment") return owner?.kind === "class" && !isPlainClass(owner);
  const holder = ancestryOf(annotation).find(({ type }) => type === "function_definition");
  const definition = annotation.module.functions.find(({ statement }) => statement.start === holder?.start);
  return annotation.field !== "return_type" && definition !== undefined && !isPlainFunction(definition);
}

const ONLY_LOOK = /^(isinstance|issubclass|cast|super|raises|TypeVar|repr|str|fields|is_dataclass)$/;
const HARMLESS_PARENT = /^(comparison_operator|raise_statement|except_clause|dotted_name|interpolation)$/;

function makesNoInstance(mention: Syntax): boolean {
  const node = ancestryOf(withArguments(mention)).find(
    ({ parent }) => !/^(tuple|binary_operator|as_pattern|parenthesized_expression)$/.test(parent?.type ?? ""),
  ) as Syntax;
  if (node.field === "object") return !/\.(__new__|__call__|_make)$/.test(sourceOf(node.parent as Syntax));
  const isBase = node.parent?.field === "superclasses";
  return isBase || HARMLESS_PARENT.test(node.parent?.type ?? "") || ONLY_LOOK.test(takerOf(node));
}

/** A mention of a function is a call that shows the argument, or else it ends the proof. */
export function leadAt({ node, receiver, unsure }: Mention, { name, position }: Argument): Lead {
  const at = callOf(node);
  if (!at) return { at: node, receiver, does: `hands ${quoted(node)} over as a value` };
  if (unsure) return { at, does: `calls ${quoted(node)}, which we cannot follow` };
  const given = argumentNodesOf(at);
  const keyword = given.find((one) => one.type === "keyword_argument" && sourceOf(one.children[0] as Syntax) === name);
  if (keyword) return { at, receiver, by: "call", value: childOf(keyword, "value") };
  const positional = given.filter(({ type }) => type !== "keyword_argument" && type !== "dictionary_splat");
  if (position === "unknown" && positional.length > 0) return { at, receiver, does: "passes fields by position" };
  const upTo = typeof position === "number" ? positional.slice(0, position + 1) : [];
  const value = typeof position === "number" ? upTo[position] : undefined;
  const spread = [...upTo, ...(value ? [] : given)].find(({ type }) => /^(list|dictionary)_splat$/.test(type));
  return spread ? { at, receiver, does: `passes ${quoted(spread)}` } : { at, receiver, by: "call", value };
}
