import { lineageOf } from "../../python/classes.ts";
import { contains } from "../../python/expression.ts";
import { type Binding, classAround, scopeChain } from "../../python/model.ts";
import { bindingOf } from "../../python/names.ts";
import { typesIn } from "../../python/shown-type.ts";
import {
  argumentNodesOf,
  callOf,
  childOf,
  identifiersIn,
  ownNodesOf,
  type Syntax,
  scopeOf,
  sourceOf,
  takerOf,
} from "../../python/syntax.ts";
import type { Slot } from "../../python/ways-in/way.ts";
import { type Inquiry, type Showing, showTypes } from "../proof/probes.ts";
import { holdsVague } from "../proof/types-at.ts";
import { isEmptyDisplay } from "./plain-types.ts";

// A checker infers a name's type from its first value, and lets an `Any` into it afterwards without a word.

export const MUTABLE = /\b(list|dict|set|deque|defaultdict|OrderedDict|Mutable\w+)\[/i;
const FILLING_METHOD = /^(append(left)?|extend(left)?|add|insert|update|setdefault)$/;
const READING_METHOD = /^(get|items|keys|values|index|count|copy|pop|sort|reverse|clear|remove|discard)$/;
const READING_FUNCTION =
  /^(len|list|tuple|set|dict|sorted|sum|min|max|any|all|enumerate|zip|join|print|str|repr|dumps)$/;
const READING_PARENT =
  /^(for_\w+|comparison_operator|not_operator|(if|while)_statement|interpolation|return_statement|\w+_splat|typed_\w+|dotted_name)$/;

/** The proof sees a container arrive at this site, and not what is put into it afterwards. */
export function mayBeFilledLater({ role, name, scope, signatureOf }: Slot): boolean {
  const holder = role === "field" ? undefined : (signatureOf ?? scope.owner);
  return (holder ? [scope.module] : scope.module.index.modulesMentioning(name))
    .flatMap((module) => identifiersIn(module, name))
    .filter((word) => !holder || contains(holder.statement, word))
    .some((word) => !leavesAsItIs(useAt(word)));
}

/** Those whose values rest on no name that is later given an `Any`, or handed to code that may fill it. */
export async function soundlyInferred<T>(
  candidates: readonly T[],
  valuesOf: (candidate: T) => readonly Syntax[],
  inquiry: Inquiry,
): Promise<T[]> {
  const surveys = candidates.map((candidate) => ({ candidate, ...behind(valuesOf(candidate)) }));
  const showings = await showTypes(
    surveys.flatMap(({ given, handedOver }) => [...given, ...handedOver]),
    inquiry,
  );
  const isTyped = (node: Syntax, showing = showings.get(node)) =>
    showing?.is === "typed" && !showing.types.some((type) => holdsVague(type, scopeOf(node)));
  return surveys
    .filter(({ isKnown, given }) => isKnown && given.every((node) => isTyped(node)))
    .filter(({ handedOver }) => !handedOver.some((node) => mayBeMutable(showings.get(node))))
    .map(({ candidate }) => candidate);
}

function mayBeMutable(showing: Showing | undefined): boolean {
  return showing?.is !== "typed" || showing.types.flatMap(typesIn).some(({ text }) => MUTABLE.test(text));
}

/** For the inferred names in these values, and in what those are given: all that they get besides their first value. */
function behind(values: readonly Syntax[]) {
  const [given, handedOver, open] = [new Set<Syntax>(), new Set<Syntax>(), new Set(values)];
  let isKnown = true;
  for (const value of open) {
    for (const read of ownNodesOf(value)) {
      const uses = inferredUsesOf(read);
      const stores = uses.filter(isStore);
      const assigned = stores.map(({ parent }) =>
        /assignment$/.test(parent?.type ?? "") ? lastOf(parent) : undefined,
      );
      const items = uses.flatMap((use) => itemsPutInto(use) ?? []);
      isKnown &&= stores.length < 2 || !assigned.includes(undefined);
      for (const node of [...assigned, ...items]) if (node) open.add(node);
      for (const node of [...assigned.slice(1), ...items]) if (node && !isEmptyDisplay(node)) given.add(node);
      const isOther = (use: Syntax) => !isStore(use) && !itemsPutInto(use) && !leavesAsItIs(use);
      if (uses.some((use) => isOther(use) && !isHeldBy(use, open))) handedOver.add(read);
    }
  }
  return { isKnown, given: [...given], handedOver: [...handedOver] };
}

/** It is one of these values, or an item of one. */
function isHeldBy(use: Syntax, values: ReadonlySet<Syntax>): boolean {
  const { parent } = use;
  const isItem = parent && /^(list|set|tuple|expression_list|dictionary|pair)$/.test(parent.type);
  return values.has(use) || (!!isItem && isHeldBy(parent, values));
}

/** Where it reads a variable or a `self.field` that has no annotation: every use of that in the module. */
function inferredUsesOf(read: Syntax): Syntax[] {
  const member = sourceOf(childOf(read, "object") ?? read) === "self" ? childOf(read, "attribute") : undefined;
  if (!member && (read.type !== "identifier" || /^(attribute|name)$/.test(read.field ?? ""))) return [];
  const name = sourceOf(member ?? read);
  const bindings = member ? fieldsNamed(name, read) : namesakesOf(bindingOf(name, scopeOf(read), read.start));
  const holder = member ? undefined : bindings[0]?.scope.owner;
  const isParameter = holder?.kind === "function" && holder.parameters.some((one) => one.name === name);
  if (bindings.length === 0 || isParameter || bindings.some((one) => one.kind !== "variable" || one.annotation))
    return [];
  return identifiersIn(read.module, name)
    .filter((word) => (member ? word.field === "attribute" : isSameName(word, bindings)))
    .map(useAt);
}

function isSameName(word: Syntax, [binding]: readonly Binding[]): boolean {
  if (word.field === "attribute" || (word.field === "name" && word.parent?.type === "keyword_argument")) return false;
  return scopeChain(scopeOf(word)).find(({ bindings }) => bindings.has(sourceOf(word))) === binding?.scope;
}

function namesakesOf(binding: Binding | undefined): readonly Binding[] {
  return binding?.scope.bindings.get(binding.name) ?? [];
}

function fieldsNamed(name: string, read: Syntax): Binding[] {
  const { owner } = scopeOf(read);
  const holder = owner?.kind === "function" ? classAround(owner) : undefined;
  return (holder ? lineageOf(holder) : []).flatMap(({ body, attributes }) => [
    ...(body.bindings.get(name) ?? []),
    ...(attributes.get(name) ?? []),
  ]);
}

function useAt(word: Syntax): Syntax {
  return word.field === "attribute" ? (word.parent as Syntax) : word;
}

function isStore({ field, parent }: Syntax): boolean {
  const around = parent?.type ?? "";
  return (
    (field === "left" && /assignment$|^for_/.test(around)) ||
    /^(pattern_list|tuple_pattern|list_pattern|as_pattern_target)$/.test(around) ||
    (field === "name" && around === "named_expression")
  );
}

/** The `1` of `a = b = 1`. */
function lastOf(assignment: Syntax | undefined): Syntax | undefined {
  const right = childOf(assignment, "right");
  return right?.type === "assignment" ? lastOf(right) : right;
}

/** Unset where this use is no `use.append(item)` or `use[key] = item`, or the like. */
function itemsPutInto({ field, parent }: Syntax): Syntax[] | undefined {
  if (field === "value" && parent?.type === "subscript" && parent.field === "left") {
    const item = /assignment$/.test(parent.parent?.type ?? "") ? lastOf(parent.parent) : undefined;
    return item && [...parent.children.slice(1), item];
  }
  const method = field === "object" ? childOf(parent, "attribute") : undefined;
  const call = parent && method && FILLING_METHOD.test(sourceOf(method)) ? callOf(parent) : undefined;
  return (
    call && argumentNodesOf(call).map((one) => (/keyword|splat/.test(one.type) ? (one.children.at(-1) as Syntax) : one))
  );
}

function leavesAsItIs(use: Syntax): boolean {
  const { field, parent } = use;
  if (field === "object") return READING_METHOD.test(sourceOf(childOf(parent, "attribute") as Syntax));
  if (parent?.type === "subscript")
    return field !== "value" || (parent.field !== "left" && !/^(object|value)$/.test(parent.field ?? ""));
  if (parent?.type === "assignment") return field === "left";
  return field === "name" || READING_PARENT.test(parent?.type ?? "") || READING_FUNCTION.test(takerOf(use));
}
