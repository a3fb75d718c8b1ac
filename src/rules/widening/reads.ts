import { functionCalled, parameterTaking } from "../../python/callees.ts";
import { contains, type Expression } from "../../python/expression.ts";
import { memberMentions, stringsNaming } from "../../python/mentions.ts";
import { classAround, type FunctionDefinition, type Scope, type Variable } from "../../python/model.ts";
import { resolveName } from "../../python/names.ts";
import {
  ancestryOf,
  argumentNodesOf,
  callOf,
  childOf,
  dottedParts,
  identifiersIn,
  nodeOf,
  type Syntax,
  scopeOf,
  sourceOf,
} from "../../python/syntax.ts";
import { alternativesOf } from "../../python/type-tree.ts";

// What a function does with a container. Only what is listed here is harmless: the checker also passes code that needs
// the exact class, such as `names == []`, `"%s-%s" % parts`, `case dict():` and `json.dumps(body)`.

export type Abstract = "Sequence" | "Mapping" | "AbstractSet" | "Iterable";

export interface Use {
  readonly at: Syntax;
  /** What it does, such as "iterates over it". Unset where that is not known to be harmless. */
  readonly reads: string | undefined;
}

const METHODS: Record<Abstract, RegExp> = {
  Sequence: /^(index|count)$/,
  Mapping: /^(get|items|keys|values)$/,
  AbstractSet: /^isdisjoint$/,
  Iterable: /^__iter__$/,
};
const ITERATING_FUNCTION =
  /^(builtins\.(list|tuple|set|frozenset|dict|sorted|sum|min|max|any|all|enumerate|zip|map|filter|iter)|itertools\.(chain|chain\.from_iterable|product|permutations|combinations|groupby|islice|zip_longest|pairwise)|collections\.deque|math\.(fsum|prod))$/;
/** Those of `str`, `list`, `dict` and `set` that take any iterable. */
const ITERATING_METHOD = /^(join|extend|update|union|intersection|difference|issubset|issuperset|isdisjoint)$/;
const TESTS_TRUTH = /^(not_operator|if_clause)$/;
/** An instance of one of these is no other container, however the parameter is widened. */
const SCALAR = /^(str|bytes|int|float|bool)$/;
const IS_ABSTRACT = /^typing\.(Sequence|Mapping|AbstractSet|Collection|Iterable|Container|Sized|Reversible)$/;

/** Each use of a parameter, and of the local names that it is assigned to, in source order. */
export function usesOf(name: string, owner: FunctionDefinition, wider: Abstract): Use[] {
  const body = childOf(nodeOf(owner), "body") as Syntax;
  const wordsOf = (word: string) =>
    identifiersIn(body.module, word).filter((one) => contains(body, one) && isName(one));
  const names = new Set([name]);
  const uses = ["locals", "vars", "eval", "exec"]
    .flatMap(wordsOf)
    .filter((word) => callOf(word) && (sourceOf(word) !== "vars" || sourceOf(word.parent as Syntax) === "vars()"))
    .map((at): Use => ({ at, reads: undefined }));
  for (const current of names) {
    const end = current === name ? endOfFirstValue(name, body) : body.end;
    for (const word of wordsOf(current).filter(({ start }) => start < end)) {
      const value = outermostCarrier(word);
      const alias = localAssigned(value, owner);
      if (alias) names.add(alias);
      else if (!isAssigned(word) && !isPassedBack(value, name, owner))
        uses.push(...(usesOnceStored(value, owner, wider) ?? [{ at: value, reads: readBy(value, wider) }]));
    }
  }
  return uses.sort((a, b) => a.at.start - b.at.start);
}

/** A private attribute with no annotation is one more name for the value. Unset where this is no such store. */
function usesOnceStored(value: Syntax, owner: FunctionDefinition, wider: Abstract): Use[] | undefined {
  const holder = classAround(owner);
  const isPlain = value.field === "right" && value.parent?.parent?.type === "expression_statement";
  const target = isPlain && value.parent?.type === "assignment" ? childOf(value.parent, "left") : undefined;
  const [, name] = /^self\.(_\w+)$/.exec(target ? sourceOf(target) : "") ?? [];
  if (!holder || !name || holder.body.bindings.has(name) || stringsNaming(name, value.module).length > 0)
    return undefined;
  if (holder.attributes.get(name)?.some(({ annotation }) => annotation)) return undefined;
  const uses = memberMentions(name, [holder], value.module)
    .filter(({ node }) => !isAssigned(node))
    .map(({ node }) => outermostCarrier(node))
    .map((at) => ({ at, reads: readBy(at, wider) }));
  return uses.length > 0 ? uses : undefined;
}

function isName({ field, parent }: Syntax): boolean {
  return field !== "attribute" && !(field === "name" && parent?.type === "keyword_argument");
}

function isAssigned({ field, parent }: Syntax): boolean {
  return field === "left" && parent?.type === "assignment";
}

/** After `items = list(items)`, under no condition, the name stands for the copy. */
function endOfFirstValue(name: string, body: Syntax): number {
  const copy = body.children.find(({ children: [assignment] }) => {
    const target = assignment?.type === "assignment" ? childOf(assignment, "left") : undefined;
    return (
      target && sourceOf(target) === name && /^call$|comprehension$/.test(childOf(assignment, "right")?.type ?? "")
    );
  });
  return (copy ?? body).end;
}

/** The largest expression that may be this very value, or a slice of it: `(items or [])[1:]`. */
function outermostCarrier(node: Syntax): Syntax {
  const { parent, field } = node;
  const carries =
    parent?.type === "parenthesized_expression" ||
    (parent?.type === "boolean_operator" && !(field === "left" && /^[\s\\]*and\b/.test(textAfter(node)))) ||
    (parent?.type === "conditional_expression" && parent.children[1] !== node) ||
    (parent?.type === "subscript" && field === "value" && parent.children[1]?.type === "slice");
  return carries ? outermostCarrier(parent as Syntax) : node;
}

function textAfter({ module, end, parent }: Syntax): string {
  return module.text.slice(end, parent?.end);
}

function localAssigned({ field, parent }: Syntax, owner: FunctionDefinition): string | undefined {
  const isPlain = field === "right" && parent?.type === "assignment" && parent.parent?.type === "expression_statement";
  const target = isPlain ? childOf(parent, "left") : undefined;
  return target?.type === "identifier" && scopeOf(target) === owner.body ? sourceOf(target) : undefined;
}

/** In a recursive call, to the same parameter. */
function isPassedBack(value: Syntax, name: string, owner: FunctionDefinition): boolean {
  const argument = value.parent?.type === "keyword_argument" ? value.parent : value;
  const call = argument.parent?.type === "argument_list" ? argument.parent.parent : undefined;
  return call !== undefined && functionCalled(call) === owner && parameterTaking(argument, call, owner)?.name === name;
}

function readBy(value: Syntax, wider: Abstract): string | undefined {
  const { field } = value;
  const parent = value.parent as Syntax;
  if (field === "condition" || TESTS_TRUTH.test(parent.type)) return "tests whether it is empty";
  switch (parent.type) {
    case "boolean_operator":
    case "conditional_expression":
      return "tests whether it is empty";
    case "assert_statement":
      return parent.children[0] === value ? "tests whether it is empty" : undefined;
    case "for_statement":
    case "for_in_clause":
      return field === "right" ? "iterates over it" : undefined;
    case "yield":
      return /^yield\s+from\b/.test(sourceOf(parent)) ? "iterates over it" : undefined;
    case "list_splat":
    case "dictionary_splat":
      return "unpacks it";
    case "assignment":
      return /_pattern$|^pattern_list$/.test(childOf(parent, "left")?.type ?? "") ? "unpacks it" : storedAs(parent);
    case "comparison_operator":
      return comparedBy(value, parent);
    case "subscript":
      return field === "value" && !isTarget(parent) ? "reads an item" : undefined;
    case "attribute": {
      const method = sourceOf(childOf(parent, "attribute") as Syntax);
      return callOf(parent) && METHODS[wider].test(method) ? `calls its \`${method}\`` : undefined;
    }
    case "interpolation":
      return ancestryOf(parent).some(({ type }) => type === "raise_statement") ? "shows it in an error" : undefined;
    case "argument_list":
      return passedTo(parent.parent as Syntax, value, wider);
    case "keyword_argument":
      return passedTo(parent.parent?.parent as Syntax, parent, wider);
    default:
      return undefined;
  }
}

function isTarget(node: Syntax): boolean {
  const { field, parent } = node;
  if (/^(expression_list|tuple|list|parenthesized_expression)$/.test(parent?.type ?? ""))
    return isTarget(parent as Syntax);
  const isLeft = field === "left" && /assignment$|^for_/.test(parent?.type ?? "");
  return isLeft || /^(delete_statement|as_pattern_target|pattern_list|\w+_pattern)$/.test(parent?.type ?? "");
}

function comparedBy(value: Syntax, comparison: Syntax): string | undefined {
  const [left, right, third] = comparison.children as [Syntax, Syntax, Syntax?];
  const operator = third ? "" : value.module.text.slice(left.end, right.start).trim();
  if (/^(not\s+)?in$/.test(operator) && right === value) return "looks for an item in it";
  return /^is(\s+not)?$/.test(operator) && right.type === "none" ? "tests it for `None`" : undefined;
}

/** An attribute that says that it is abstract stays as it is. Any other takes its type from the parameter. */
function storedAs(assignment: Syntax): string | undefined {
  const scope = scopeOf(assignment);
  const [, name = ""] = dottedParts(childOf(assignment, "left") as Syntax) ?? [];
  const owner = scope.owner && classAround(scope.owner);
  const stores = owner?.attributes.get(name) ?? [];
  if (!owner || !stores.some(({ statement }) => statement.start === assignment.start)) return undefined;
  const declared = [...stores, ...(owner.body.bindings.get(name) ?? [])].find(
    (one): one is Variable => one.kind === "variable" && one.annotation !== undefined,
  );
  return declared && isAbstract(declared.annotation, declared.readIn) ? "stores it under an abstract type" : undefined;
}

function passedTo(call: Syntax, argument: Syntax, wider: Abstract): string | undefined {
  const callee = childOf(call, "function");
  if (!callee) return undefined;
  const given = argumentNodesOf(call);
  const parts = dottedParts(callee);
  const { canonical = "" } = parts ? resolveName(parts, scopeOf(call), call.start) : {};
  const last = sourceOf(childOf(callee, "attribute") ?? callee);
  const definition = functionCalled(call);
  if (definition) {
    const parameter = parameterTaking(argument, call, definition);
    return parameter && isAbstract(parameter.annotation, parameter.readIn) ? `passes it to \`${last}\`` : undefined;
  }
  if (argument.type === "keyword_argument") return undefined;
  if (canonical === "builtins.len") return "takes its length";
  if (canonical === "builtins.bool") return "tests whether it is empty";
  if (canonical === "builtins.isinstance") {
    return given[1] && SCALAR.test(sourceOf(given[1])) ? `tests it for \`${sourceOf(given[1])}\`` : undefined;
  }
  const isMethod = callee.type === "attribute" && given.length === 1 && ITERATING_METHOD.test(last);
  // As the second argument of `sum`, or one of several to `min`, it is itself an operand.
  const isOperand = /^builtins\.(sum|min|max)$/.test(canonical) && given[1] && given[1].type !== "keyword_argument";
  const isReversed = canonical === "builtins.reversed" && wider === "Sequence";
  const iterates = isMethod || isReversed || (ITERATING_FUNCTION.test(canonical) && !isOperand);
  return iterates ? `passes it to \`${last}\`` : undefined;
}

function isAbstract(annotation: Expression | undefined, scope: Scope): boolean {
  const names = annotation ? alternativesOf(annotation, scope) : [];
  return names.some((name) => IS_ABSTRACT.test(name)) && !names.some((name) => /\.(Any|object)$/.test(name));
}
