import type { Expression } from "./expression.ts";
import { codeChildren, type Parser, withTree } from "./parser.ts";
import { readType } from "./read-expression.ts";

/** A type as a checker printed it. Its names are the checker's, and need not be bound in any module. */
export interface ShownType {
  /** In Python's notation, on one line, with no backtick. */
  readonly text: string;
  /** The last part, such as `list`, `None` or `Literal`; `|` for a union. A `Literal`'s values have their text. */
  readonly name: string;
  /** A union's members, with none a union itself, or the arguments. Those of `[int, str]` have the name `[]`. */
  readonly items: readonly ShownType[];
}

const STRING = /b?(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')/;
/** What checkers add to Python's notation, and what is left of it. */
const NOTATIONS: readonly (readonly [RegExp, string])[] = [
  [/<class '([\w.]+)(?:\[[^']*\])?'>/, "type[$1]"],
  // A type variable's scope.
  [/(?<=\w)@[\w.]+/, ""],
  // A type that is not solved or not supported yet.
  [/@(?:_|Todo(?:\([^()]*\))?)|<nothing>/, "Unknown"],
  // The marks of an inferred or conditional type.
  [/(?<=[\w\]])[*?]/, ""],
  // What a test has ruled out.
  [/ & ~(?:Always(?:Falsy|Truthy)|None|Literal\[""\])/, ""],
];
const LONGEST = 2000;

/** Unset where it does not parse as a type, or was cut short. */
export function readShownType(printed: string, parser: Parser): ShownType | undefined {
  if (printed.length > LONGEST || /[`…\p{Cc}\p{Zl}\p{Zp}]/u.test(printed)) return undefined;
  const text = NOTATIONS.reduce(outsideStrings, printed.trim());
  if (text.replace(new RegExp(STRING, "g"), "").includes("#")) return undefined;
  const expression = withTree(parser, `(${text}\n)`, (root) => {
    const group = root.hasError ? undefined : root.firstNamedChild?.firstNamedChild;
    const [inner] =
      group?.type === "parenthesized_expression" && group.endIndex === root.endIndex ? codeChildren(group) : [];
    return inner && readType(inner, `(${text}`, parser);
  });
  return expression && typeFrom(expression, `(${text}`);
}

function outsideStrings(text: string, [pattern, replacement]: readonly [RegExp, string]): string {
  const either = new RegExp(`(?<string>${STRING.source})|${pattern.source}`, "g");
  return text.replace(either, (match, string, group) => string ?? replacement.replace("$1", () => group ?? match));
}

function typeFrom(expression: Expression, source: string): ShownType | undefined {
  const text = source.slice(expression.start, expression.end);
  const from = (name: string, parts: readonly Expression[]) => {
    const items = parts.map((part) => typeFrom(part, source));
    return items.every((item) => item !== undefined) ? shown(text, name, items) : undefined;
  };
  switch (expression.kind) {
    case "none":
      return shown(text, "None", []);
    case "name":
      return shown(text, expression.parts.at(-1) as string, []);
    case "group":
      return typeFrom(expression.inner, source);
    case "pipe":
      return from("|", expression.items);
    case "list":
      return /^\[|^\(\)$/.test(text) ? from("[]", expression.items) : undefined;
    case "subscript": {
      const { base, items } = expression;
      const name = base.kind === "name" ? base.parts.at(-1) : undefined;
      if (name === "Literal") return literalFrom(text, items, source);
      // Anywhere else, `...` stands for what was left out.
      const dots = { tuple: items.length === 2 ? 1 : -1, callable: 0 }[name?.toLowerCase() ?? ""];
      const kept = items.filter(({ kind }, index) => kind !== "ellipsis" || index !== dots);
      const type = name === undefined ? undefined : from(name, kept);
      const isOpen = type && dots === 0 && kept.length < items.length;
      return isOpen ? { ...type, items: [shown("...", "Any", []), ...type.items] } : type;
    }
    default:
      return undefined;
  }
}

function literalFrom(text: string, values: readonly Expression[], source: string): ShownType | undefined {
  const texts = values.map(({ start, end }) => source.slice(start, end));
  const isValue = new RegExp(`^(${STRING.source}|-?\\d+|[\\p{ID_Start}_][\\p{ID_Continue}.]*)$`, "u");
  if (!texts.every((value) => isValue.test(value))) return undefined;
  return { text, name: "Literal", items: texts.map((value) => ({ text: value, name: value, items: [] })) };
}

function shown(text: string, name: string, items: readonly ShownType[]): ShownType {
  if (name === "Optional") return shown(text, "|", [...items, shown("None", "None", [])]);
  if (name === "Union" || name === "|") return { text, name: "|", items: items.flatMap(membersOf) };
  return { text, name: /^(List|Dict|Set|FrozenSet|Tuple|Type)$/.test(name) ? name.toLowerCase() : name, items };
}

/** A type that is no union is its own one member. */
export function membersOf(type: ShownType): readonly ShownType[] {
  return type.name === "|" ? type.items : [type];
}

/** The type and every type in it. */
export function typesIn(type: ShownType): ShownType[] {
  return [type, ...(type.name === "Literal" ? [] : type.items.flatMap(typesIn))];
}
