import { memo } from "../../memo.ts";
import type { Edit } from "../../python/edits.ts";
import type { Module } from "../../python/model.ts";
import { resolveName } from "../../python/names.ts";
import {
  ancestryOf,
  argumentNodesOf,
  dottedParts,
  nodesOf,
  type Syntax,
  scopeOf,
  sourceOf,
} from "../../python/syntax.ts";
import { codeOnly } from "../../python/tokens.ts";
import { linesOf } from "../edits/import-statements.ts";

/** `cast(type, value)`. */
export interface Cast {
  readonly call: Syntax;
  readonly type: Syntax;
  readonly value: Syntax;
}

/** Among the calls that are wanted: to learn what one calls can mean reading another module. */
export function castsIn(module: Module, isWanted: (call: Syntax) => boolean): Cast[] {
  const nodes = /\bcast\b/.test(module.text) ? nodesOf(module) : [];
  return nodes.flatMap((node) => (node.type === "call" && isWanted(node) && castAt(node)) || []);
}

const castAt = memo((call: Syntax): Cast | undefined => {
  const parts = dottedParts(call.children[0] as Syntax);
  if (!parts || resolveName(parts, scopeOf(call), call.start).canonical !== "typing.cast") return undefined;
  const [type, value, ...more] = argumentNodesOf(call);
  const isInString = ancestryOf(call).some((around) => around.type === "string");
  return type && value && more.length === 0 && !isInString && !/splat|keyword/.test(type.type + value.type)
    ? { call, type, value }
    : undefined;
});

export const allCastsIn = memo((module: Module) => castsIn(module, () => true));

const BINDS_TIGHTLY =
  /^(identifier|attribute|call|subscript|string|true|false|none|list|tuple|set|dictionary|\w+_comprehension|(parenthesized|generator)_expression)$/;
const TAKES_ANY_EXPRESSION =
  /^(argument_list|keyword_argument|return_statement|expression_statement|(augmented_)?assignment|parenthesized_expression|list|tuple|set|pair)$/;

/** Leaves the value, in parentheses where it needs them. */
export function unwrapping({ call, value }: Cast): Edit[] {
  const idle = statementLeftIdle(call, value);
  if (idle) return [{ ...linesOf(idle, call.module), text: "" }];
  const around = call.parent?.type ?? "";
  const isInBrackets = /^(argument_list|keyword_argument|parenthesized_expression|list|tuple|set|pair)$/.test(around);
  // Such as a chain of calls over several lines, which only the cast's brackets hold together.
  const breaksLine = breaksOutsideBrackets(value) && !isInBrackets;
  const fits =
    BINDS_TIGHTLY.test(value.type) || (TAKES_ANY_EXPRESSION.test(around) && value.type !== "named_expression");
  const { text } = call.module;
  const [before, after] = [text.slice(call.start, value.start), text.slice(value.end, call.end - 1)];
  const [open, close] = fits && !breaksLine ? ["", ""] : [`(${lastLineBreak(before)}`, `${lastLineBreak(after)})`];
  return [
    { start: call.start, end: value.start, text: open },
    { start: value.end, end: call.end, text: close },
  ];
}

/** With the indentation after it, so that a value on lines of its own stays there. */
function lastLineBreak(text: string): string {
  return /\r?\n[ \t]*$/.exec(text)?.[0] ?? "";
}

/** `name = cast(T, name)`, where it has its lines to itself and its block goes on after it. */
function statementLeftIdle({ parent: assignment, module }: Syntax, value: Syntax): Syntax | undefined {
  const [target, , third] = assignment?.type === "assignment" ? assignment.children : [];
  const statement = assignment?.parent;
  if (!target || third || statement?.type !== "expression_statement" || sourceOf(target) !== sourceOf(value))
    return undefined;
  const { start, end } = linesOf(statement, module);
  const isAlone = module.text.slice(start, end).trim() === sourceOf(statement);
  return isAlone && statement.parent?.children.at(-1) !== statement ? statement : undefined;
}

function breaksOutsideBrackets(value: Syntax): boolean {
  let depth = 0;
  for (const character of codeOnly(sourceOf(value))) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (depth === 0 && /[\r\n]/.test(character)) return true;
  }
  return false;
}
