import type { Call, Expression, Keyword, Span } from "./expression.ts";
import { MAX_NESTING } from "./limits.ts";
import { codeChildren, type Node, type Parser, withTree } from "./parser.ts";

const DOTTED_NAME = /^[\p{ID_Start}_]\p{ID_Continue}*(\.[\p{ID_Start}_]\p{ID_Continue}*)*$/u;

interface Reading {
  readonly text: string;
  /** Set where strings hold types, which are then parsed too. */
  readonly parser?: Parser;
  /** From a node's offsets to the file's: not zero inside a string. */
  readonly shift: number;
  readonly depth: number;
  readonly onTooDeep?: () => void;
}

export function readValue(node: Node, text: string): Expression {
  return read(node, { text, shift: 0, depth: 0 });
}

/** Unset where it is nested too deeply. */
export function readType(node: Node, text: string, parser: Parser): Expression | undefined {
  let tooDeep = false;
  const onTooDeep = () => {
    tooDeep = true;
  };
  const type = read(node, { text, parser, shift: 0, depth: 0, onTooDeep });
  return tooDeep ? undefined : type;
}

export function readArguments(list: Node | null, text: string, parser: Parser): Pick<Call, "positional" | "keywords"> {
  return argumentsIn(list, { text, parser, shift: 0, depth: 0 });
}

/** The grammar has two shapes for most types, one for annotations and one for expressions. Both become one here. */
function read(node: Node, outer: Reading): Expression {
  const span = spanIn(node, outer);
  if (outer.depth > MAX_NESTING) {
    outer.onTooDeep?.();
    return { kind: "other", ...span };
  }
  const reading = { ...outer, depth: outer.depth + 1 };
  switch (node.type) {
    case "identifier":
      return { kind: "name", parts: [reading.text.slice(span.start, span.end)], ...span };
    case "none":
      return { kind: "none", ...span };
    case "ellipsis":
      return { kind: "ellipsis", ...span };
    case "string":
      return readString(span, reading);
    case "union_type":
    case "binary_operator":
      return isPipe(node) ? readPipe(node, reading) : { kind: "other", ...span };
    case "list":
    case "tuple":
    case "set":
      return { kind: "list", items: codeChildren(node).map((item) => read(item, reading)), ...span };
    case "type":
      return read(codeChildren(node)[0] as Node, outer);
    default:
      return readCompound(node, reading) ?? { kind: "other", ...span };
  }
}

function readCompound(node: Node, reading: Reading): Expression | undefined {
  const span = spanIn(node, reading);
  const [first, ...rest] = COMPOUNDS.has(node.type) ? codeChildren(node) : [];
  if (!first) return undefined;
  const head = read(first, reading);
  switch (node.type) {
    case "attribute":
    case "member_type": {
      const member = rest[0] && read(rest[0], reading);
      if (head.kind !== "name" || member?.kind !== "name") return undefined;
      return { kind: "name", parts: [...head.parts, ...member.parts], ...span };
    }
    case "generic_type":
    case "subscript": {
      const items = node.type === "subscript" ? rest : codeChildren(rest[0] ?? null);
      const subscript = {
        kind: "subscript",
        base: head,
        items: items.map((item) => read(item, reading)),
        ...span,
      } as const;
      // The grammar binds the star of `*tuple[int]` to the name.
      if (head.kind !== "star") return subscript;
      return { kind: "star", inner: { ...subscript, base: head.inner, start: head.inner.start }, ...span };
    }
    case "call":
      return { kind: "call", callee: head, ...argumentsIn(rest[0] ?? null, reading), ...span };
    case "parenthesized_expression":
      return { kind: "group", inner: head, ...span };
    default:
      return { kind: "star", inner: head, ...span };
  }
}

const COMPOUNDS = new Set([
  "attribute",
  "member_type",
  "generic_type",
  "subscript",
  "call",
  "parenthesized_expression",
  "list_splat",
  "dictionary_splat",
  "splat_type",
]);

function argumentsIn(list: Node | null, reading: Reading): Pick<Call, "positional" | "keywords"> {
  const positional: Expression[] = [];
  const keywords: Keyword[] = [];
  for (const argument of list?.type === "argument_list" ? codeChildren(list) : []) {
    const [name, value] = argument.type === "keyword_argument" ? codeChildren(argument) : [];
    if (name && value) keywords.push({ name: name.text, value: read(value, reading), ...spanIn(argument, reading) });
    else positional.push(read(argument, reading));
  }
  return { positional, keywords };
}

function isPipe(node: Node): boolean {
  return (
    node.type === "union_type" || (node.type === "binary_operator" && node.childForFieldName("operator")?.type === "|")
  );
}

/** Without recursion: a union of a thousand members is a tree a thousand deep. */
function readPipe(union: Node, reading: Reading): Expression {
  const items: Expression[] = [];
  const waiting = [union];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.type === "type" || isPipe(node)) waiting.push(...codeChildren(node).reverse());
    else items.push(read(node, reading));
  }
  return { kind: "pipe", items, ...spanIn(union, reading) };
}

function readString(span: Span, reading: Reading): Expression {
  const written = reading.text.slice(span.start, span.end);
  const [opening, quotes] = /^[ru]?("""|'''|"|')/i.exec(written) ?? [];
  if (!opening || !quotes) return { kind: "other", ...span };
  const value = written.slice(opening.length, -quotes.length);
  return { kind: "string", value, inner: readQuoted(value, span.start + opening.length, reading), ...span };
}

function readQuoted(value: string, start: number, reading: Reading): Expression | undefined {
  // An escape would set the string's value apart from its text.
  if (!reading.parser || value.includes("\\")) return undefined;
  const span = { start, end: start + value.length };
  if (value === "None") return { kind: "none", ...span };
  if (DOTTED_NAME.test(value)) return { kind: "name", parts: value.split("."), ...span };
  return withTree(reading.parser, `(${value}\n)`, (root) => {
    const group = root.hasError ? undefined : root.firstNamedChild?.firstNamedChild;
    if (group?.type !== "parenthesized_expression" || group.endIndex !== root.endIndex) return undefined;
    return read(codeChildren(group)[0] as Node, { ...reading, shift: start - 1 });
  });
}

function spanIn(node: Node, { shift }: Reading): Span {
  return { start: node.startIndex + shift, end: node.endIndex + shift };
}
