import { groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import type { Call, Expression, Span } from "./expression.ts";
import { lastFunctionBefore, type Module, type Scope, scopeChain } from "./model.ts";
import { codeChildren, type Node, spanOf, withParsedFile } from "./parser.ts";
import { readValue } from "./read-expression.ts";

// What the code does with its values. Few questions need this, so it is read on demand, by parsing again.

export interface CallSite {
  readonly call: Call;
  readonly scope: Scope;
}

/** Code that tells a value's alternatives apart: `x is None`, `isinstance(x, str)`, `case "a"`, `if x`. */
export interface Check extends Span {
  /** Such as `x` or `self.x`. */
  readonly subject: readonly string[];
  /** What it is compared with. Empty where only its truth is tested. */
  readonly against: readonly Span[];
}

/** Every call in the module, in source order: those in decorators, defaults and annotations too. */
export const callsIn = memo((module: Module): CallSite[] =>
  withParsedFile(module.index.parser, module.text, ({ root }) =>
    root.descendantsOfType("call").flatMap((node) => {
      const call = readValue(node, module.text);
      return call.kind === "call" ? [{ call, scope: scopeAt(module, call.start) }] : [];
    }),
  ),
);

function scopeAt(module: Module, offset: number): Scope {
  const latest = lastFunctionBefore(module, offset);
  const around = latest ? scopeChain(latest.body) : [];
  return around.find(({ owner }) => owner && offset < owner.statement.end) ?? module.scope;
}

const CHECKS = [
  "comparison_operator",
  "call",
  "match_statement",
  "not_operator",
  "boolean_operator",
  "if_statement",
  "elif_clause",
  "while_statement",
  "conditional_expression",
  "assert_statement",
];

/** By the last part of the subject's name, each list in source order. */
export const checksIn = memo((module: Module): Map<string, Check[]> => {
  const checks = withParsedFile(module.index.parser, module.text, ({ root }) =>
    root.descendantsOfType(CHECKS).flatMap((node) => checksAt(node, module.text)),
  );
  return groupBy(
    checks.sort((a, b) => a.start - b.start),
    ({ subject }) => subject.at(-1) as string,
  );
});

function checksAt(node: Node, text: string): Check[] {
  const check = (subject: Node | null | undefined, against: readonly Span[], shown = spanOf(node)): Check[] => {
    const name = subject && /^(identifier|attribute)$/.test(subject.type) ? readValue(subject, text) : undefined;
    return name?.kind === "name" ? [{ subject: name.parts, against, ...shown }] : [];
  };
  const options = (operand: Node | undefined) => (operand ? optionsOf(readValue(operand, text)) : []);
  switch (node.type) {
    case "comparison_operator": {
      const [left, right] = codeChildren(node);
      return [...check(left, options(right)), ...check(right, options(left))].filter(
        ({ against }) => against.length > 0,
      );
    }
    case "call": {
      if (!text.startsWith("isinstance(", node.startIndex)) return [];
      const [subject, classes] = codeChildren(node.childForFieldName("arguments"));
      return check(subject, options(classes));
    }
    case "match_statement":
      return codeChildren(node.childForFieldName("body")).flatMap((clause) => {
        const pattern = codeChildren(clause)[0];
        if (!pattern) return [];
        const against = pattern
          .descendantsOfType(["none", "string", "integer", "true", "false", "dotted_name"])
          .map(spanOf);
        const shown = { start: clause.startIndex, end: pattern.endIndex };
        return against.length > 0 ? check(node.childForFieldName("subject"), against, shown) : [];
      });
    case "conditional_expression":
      return check(codeChildren(node)[1], []);
    case "not_operator":
    case "boolean_operator":
      return check(node.firstNamedChild, []);
    default: {
      const condition = node.firstNamedChild;
      return condition ? check(condition, [], { start: node.startIndex, end: condition.endIndex }) : [];
    }
  }
}

function optionsOf(operand: Expression): readonly Span[] {
  return operand.kind === "list" || operand.kind === "pipe" ? operand.items : [operand];
}
