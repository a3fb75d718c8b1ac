/** Offsets into a file's text, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** `int`, or `t.Optional` in two parts. */
export interface Name extends Span {
  readonly kind: "name";
  readonly parts: readonly string[];
}

export interface Subscript extends Span {
  readonly kind: "subscript";
  readonly base: Expression;
  readonly items: readonly Expression[];
}

export interface Keyword extends Span {
  readonly name: string;
  readonly value: Expression;
}

export interface Call extends Span {
  readonly kind: "call";
  readonly callee: Expression;
  readonly positional: readonly Expression[];
  readonly keywords: readonly Keyword[];
}

export interface StringLiteral extends Span {
  readonly kind: "string";
  /** The text between the quotes, as written. */
  readonly value: string;
  /** In an annotation or a base class: that text read as an expression, with offsets into the file. */
  readonly inner?: Expression | undefined;
}

/** The part of Python's expressions that annotations, decorators and defaults need. */
export type Expression =
  | Name
  | Subscript
  | Call
  | StringLiteral
  | (Span & { readonly kind: "none" | "ellipsis" | "other" })
  /** `A | B | C`, or the items of a list, tuple or set. */
  | (Span & { readonly kind: "pipe" | "list"; readonly items: readonly Expression[] })
  /** `(inner)` and `*inner`. */
  | (Span & { readonly kind: "group" | "star"; readonly inner: Expression });

export function childrenOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "subscript":
      return [expression.base, ...expression.items];
    case "call":
      return [expression.callee, ...argumentsOf(expression)];
    case "pipe":
    case "list":
      return expression.items;
    case "group":
    case "star":
    case "string":
      return expression.inner ? [expression.inner] : [];
    default:
      return [];
  }
}

/** The expression and everything in it, outermost first. */
export function partsOf(expression: Expression): Expression[] {
  return [expression, ...childrenOf(expression).flatMap(partsOf)];
}

export function argumentsOf(call: Call): Expression[] {
  return [...call.positional, ...call.keywords.map(({ value }) => value)];
}

export function keywordOf(call: Call, name: string): Keyword | undefined {
  return call.keywords.find((keyword) => keyword.name === name);
}

/** Looks through quotes and parentheses. */
export function unquoted(expression: Expression): Expression {
  const isWrapper = expression.kind === "group" || expression.kind === "string";
  return isWrapper && expression.inner ? unquoted(expression.inner) : expression;
}

/** `list` of `list[int]`, `Field` of `Field(...)`; anything else is its own head. */
export function headOf(expression: Expression): Expression {
  if (expression.kind === "subscript") return headOf(expression.base);
  return expression.kind === "call" ? headOf(expression.callee) : expression;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
