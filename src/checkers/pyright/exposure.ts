import { codeChildren, type Node } from "../../python/parser.ts";
import { classAround, declaresAttribute, isPlaceholder, nameOf } from "./self-contained.ts";

// Which names a module spells, and which of them it lets reach code that does not spell them.

const BINDING = [
  ...["assignment", "augmented_assignment", "named_expression", "as_pattern", "for_statement", "match_statement"],
  ...["function_definition", "class_definition", "import_statement", "import_from_statement", "type_alias_statement"],
];

/** Python takes names as equal after this normalisation. */
export function wordsIn(text: string): Set<string> {
  return new Set(text.normalize("NFKC").match(/\p{XID_Continue}+/gu));
}

/** Without docstrings, and without comments unless they give a type. */
export function codeWordsIn(parts: readonly (Node | null)[]): Set<string> {
  const isCode = (word: Node) => {
    if (word.type === "comment") return isTypeComment(word);
    return word.type === "identifier" || word.parent?.parent?.type !== "expression_statement";
  };
  const words = parts.flatMap((part) => part?.descendantsOfType(["identifier", "string_content", "comment"]) ?? []);
  return wordsIn(words.flatMap((word) => (isCode(word) ? word.text : [])).join(" "));
}

/** Those whose type can pass on through inference, an alias or a protocol. */
export function exposedNames(root: Node): Set<string> {
  const statements = codeChildren(root);
  // Any statement can narrow what follows it, or make it unreachable. After the last binding that is no matter.
  const last = statements.findLastIndex((statement) => statement.descendantsOfType(BINDING).length > 0);
  return codeWordsIn([...statements.slice(0, last + 1).flatMap(exposingParts), ...root.descendantsOfType("comment")]);
}

function exposingParts(node: Node): (Node | null)[] {
  const definition = node.childForFieldName("definition") ?? node;
  if (definition.type === "function_definition") return ofFunction(definition, node);
  if (node.type === "import_from_statement") return node.descendantsOfType("aliased_import").filter(renames);
  if (isPlaceholder([node]) || (node.type === "expression_statement" && /^__all__\b/.test(node.text))) return [];
  return node.descendantsOfType("block").length === 0 ? [node] : codeChildren(node).flatMap(exposingParts);
}

/** `whole` has its decorators. A parameter can take its type from the overridden method, so the name counts as code. */
function ofFunction(definition: Node, whole: Node): (Node | null)[] {
  const returned = definition.childForFieldName("return_type");
  const infers = !returned || declaresAttribute(definition) || whole.descendantsOfType("global_statement").length > 0;
  if (infers) return [whole];
  const isOwnAccessor = ({ text }: Node) => /^@(\w+)\.(setter|deleter)\s*$/.exec(text)?.[1] === nameOf(definition);
  return [
    isStructural(classAround(definition)) ? definition.childForFieldName("name") : null,
    ...codeChildren(whole).filter((part) => part.type === "decorator" && !isOwnAccessor(part)),
    definition.childForFieldName("type_parameters"),
    ...codeChildren(definition.childForFieldName("parameters")).flatMap((parameter) =>
      ["type", "value"].map((field) => parameter.childForFieldName(field)),
    ),
    returned,
  ];
}

/** The methods of a protocol, and of a class whose variance is inferred, matter wherever the class is used. */
function isStructural(owner: Node | undefined): boolean {
  if (owner?.childForFieldName("type_parameters")) return true;
  return /Protocol/.test(owner?.childForFieldName("superclasses")?.text ?? "");
}

function isTypeComment({ text }: Node): boolean {
  return /^#\s*type:(?!\s*ignore)/.test(text);
}

function renames(alias: Node): boolean {
  return nameOf(alias) !== alias.childForFieldName("alias")?.text;
}
