import { lineageOf } from "../classes.ts";
import { contains, headOf } from "../expression.ts";
import { familyOf, type Mention, memberMentions, mentionsOf } from "../mentions.ts";
import { type ClassDefinition, type Scope, textOf, type Variable } from "../model.ts";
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
} from "../syntax.ts";
import { type Argument, constructorLeads } from "./calls.ts";
import { type Lead, quoted } from "./way.ts";

/** What is assigned to a variable, or to a parameter in its function's body. */
export function variableLeads(name: string, scope: Scope): Lead[] {
  const { module, owner } = scope;
  const words = identifiersIn(module, name).filter((word) => !owner || contains(owner.statement, word));
  const keyword = owner ? "nonlocal_statement" : "global_statement";
  const scopes = new Set([scope, ...words.filter(({ parent }) => parent?.type === keyword).map(scopeOf)]);
  const own = words.filter((word) => word.field !== "attribute" && scopes.has(scopeOf(word))).map((node) => ({ node }));
  const variable = owner ? undefined : scope.bindings.get(name)?.find((binding) => binding.kind === "variable");
  const fromOutside = variable ? mentionsOf(variable).filter(({ node }) => node.type === "attribute") : [];
  return [...own, ...fromOutside].flatMap(storeAt);
}

/** What is assigned to a field, and what a generated constructor is given for it. */
export function fieldLeads(name: string, owner: ClassDefinition): Lead[] {
  const family = familyOf(owner);
  const stores = memberMentions(name, family, owner.scope.module).flatMap(storeAt).flatMap(withoutFieldCall);
  if (!isRecord(owner) || !owner.body.bindings.has(name)) return stores;
  const built = family.flatMap((member) => constructorLeads([member], argumentFor(name, member)));
  return [...stores, ...built, ...copiesWith(name, owner)];
}

const UNPACKING = /^(pattern_list|tuple_pattern|list_pattern|list_splat_pattern|tuple|list|parenthesized_expression)$/;

function storeAt({ node, receiver }: Mention): Lead[] {
  const target = ancestryOf(node).find(({ parent }) => !UNPACKING.test(parent?.type ?? "")) as Syntax;
  const at = target.parent as Syntax;
  if (at.type === "assignment" && target.field === "left" && target === node) {
    let value = childOf(at, "right");
    while (value?.type === "assignment") value = childOf(value, "right");
    return value ? [{ at, receiver, by: "assignment", value }] : [];
  }
  const isStored =
    (target.field === "left" && /assignment$|^for_/.test(at.type)) ||
    (target.field === "name" && at.type !== "keyword_argument") ||
    /^(as_pattern_target|dotted_name|aliased_import|splat_pattern)$/.test(at.type);
  return isStored ? [{ at: node, receiver, does: `sets ${quoted(node)} other than by a plain assignment` }] : [];
}

/** The value of `x: int = field(default=1)` is the `1`. */
function withoutFieldCall(lead: Lead): Lead[] {
  const call = "value" in lead ? lead.value : undefined;
  const callee = childOf(call, "function");
  if (!call || !callee || !/^(dataclasses\.)?field$/.test(sourceOf(callee))) return [lead];
  return argumentNodesOf(call).flatMap(({ children: [name, value] }): Lead[] => {
    if (name && sourceOf(name) === "default") return [{ at: lead.at, by: "default", value }];
    return name && sourceOf(name) === "default_factory" ? [{ at: call, does: "fills it from a factory" }] : [];
  });
}

function isRecord({ decorators, bases, scope }: ClassDefinition): boolean {
  const names = [...decorators, ...bases].map((expression) => typeName(headOf(expression), scope));
  return names.includes("dataclasses.dataclass") || names.includes("typing.NamedTuple");
}

function argumentFor(name: string, made: ClassDefinition): Argument {
  const lineage = lineageOf(made).toReversed();
  const isField = (binding: { kind: string }): binding is Variable => binding.kind === "variable";
  const fields = lineage
    .filter(isRecord)
    .flatMap(({ body }) => [...body.bindings.values()].flat().filter(isField))
    .filter(({ annotation, scope }) => annotation && !/\bClassVar\b/.test(textOf(annotation, scope)));
  const isReordered = lineage.some((member) => {
    const whole = nodeOf(member).parent?.type === "decorated_definition" ? nodeOf(member).parent : nodeOf(member);
    return member.bases.length > 1 || /\b(kw_only|KW_ONLY|init\s*=|def __init__)/.test(sourceOf(whole as Syntax));
  });
  const position = [...new Set(fields.map((field) => field.name))].indexOf(name);
  return { name, position: isReordered ? "unknown" : position < 0 ? "never" : position };
}

/** `replace(record, name=...)` and `record._replace(...)`, which few checkers compare with the field. */
function copiesWith(name: string, { scope }: ClassDefinition): Lead[] {
  return ["replace", "_replace", "__replace__"].flatMap((copier) =>
    scope.module.index
      .modulesMentioning(copier)
      .flatMap((module) =>
        module.text.includes("**") || module.text.includes(name) ? identifiersIn(module, copier) : [],
      )
      .flatMap((word): Lead[] => {
        const callee = word.field === "attribute" ? (word.parent as Syntax) : word;
        const at = callOf(callee);
        const given = at ? argumentNodesOf(at) : [];
        const isNamed = given.some((one) => childOf(one, "name") && sourceOf(one.children[0] as Syntax) === name);
        if (!at || !(isNamed || given.some(({ type }) => type === "dictionary_splat"))) return [];
        const receiver = copier === "replace" ? given[0] : childOf(callee, "object");
        if (!receiver || /splat|keyword/.test(receiver.type)) return [];
        return [{ at, receiver, isRemote: !isNamed, does: `may set \`${name}\` in a copy` }];
      }),
  );
}
