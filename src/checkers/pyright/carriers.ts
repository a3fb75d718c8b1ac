import { codeChildren, type Node } from "../../python/parser.ts";
import { attributeCarriers } from "./attributes.ts";
import { ANYTHING, type Carrier } from "./carrier.ts";
import { asMember, inAnyForm, inStrings, mentionsIn, nameIn, wordsIn } from "./mentions.ts";
import { basesOf, linesOf, mentionsOf, type Piece, scoped, signatureOf } from "./pieces.ts";
import { isPlaceholder, isTarget, nameOf } from "./self-contained.ts";

const BINDING = [
  ...["assignment", "augmented_assignment", "named_expression", "as_pattern", "for_statement", "match_statement"],
  ...["function_definition", "class_definition", "import_statement", "import_from_statement", "type_alias_statement"],
];
export const RENAMED_PROTOCOL = /\bProtocol\s+as\s+(?!Protocol\b)/;

export function carriersOf(root: Node, pieces: readonly Piece[]): Carrier[] {
  // Any statement can narrow what follows it, or make it unreachable. After the last binding that is no matter.
  const end = codeChildren(root).findLast((statement) => statement.descendantsOfType(BINDING).length > 0)?.endIndex;
  const renamesProtocol = RENAMED_PROTOCOL.test(root.text);
  const ofPiece = (piece: Piece) => {
    const { definition, owner } = piece;
    const own = definition
      ? [...ofFunction(piece, definition), ...attributeCarriers(piece, definition)]
      : ofStatement(piece);
    const carriers = own.map((carrier) => ({ ...carrier, owner: nameOf(owner) }));
    return isProtocol(owner, renamesProtocol)
      ? [...carriers, { from: carriers.flatMap(({ to }) => to), to: [ANYTHING] }]
      : carriers;
  };
  return [
    ...pieces.filter(({ node }) => node.startIndex < (end ?? 0)).flatMap(ofPiece),
    { from: mentionsIn(root.descendantsOfType("comment")), to: [ANYTHING] },
  ];
}

function ofStatement(piece: Piece): Carrier[] {
  const { node, owner, isClassHeader } = piece;
  const from = mentionsOf(piece);
  if (isClassHeader) return [{ from, to: [ANYTHING] }];
  if (node.type.includes("import")) return node.descendantsOfType("aliased_import").flatMap(ofAlias);
  if (isPlaceholder([node]) || /^__(all|slots)__\b/.test(node.text)) return [];
  if (/^__match_args__\b/.test(node.text)) return [{ from: from.map(nameIn).flatMap(inAnyForm), to: [ANYTHING] }];

  const [assignment, ...further] = node.descendantsOfType(BINDING);
  const target = assignment?.type === "assignment" && !further[0] ? assignment.childForFieldName("left") : null;
  if (target?.type !== "identifier") {
    const bound = mentionsIn(node.descendantsOfType(["identifier", "attribute"]).filter(isTarget));
    return [{ from, to: [ANYTHING, ...bound.map(nameIn).map(asMember)] }];
  }
  const name = target.text.normalize("NFKC");
  const to = [...boundAs(name, owner), ...inStrings(name), ...(mayHaveFields(owner) ? [ANYTHING] : [])];
  return [{ from: scoped(piece, mentionsIn([node], [target])), to, lines: linesOf(node) }];
}

function ofAlias(node: Node): Carrier[] {
  const alias = node.childForFieldName("alias");
  if (!alias || alias.text === nameOf(node)) return [];
  return [{ from: [...wordsIn(nameOf(node))], to: [...wordsIn(alias.text)].flatMap(inAnyForm) }];
}

function ofFunction(piece: Piece, definition: Node): Carrier[] {
  const { node, owner } = piece;
  const name = nameOf(definition).normalize("NFKC");
  const colon = definition.children.find(({ type }) => type === ":");
  const infersReturn = !definition.childForFieldName("return_type") && name !== "__init__";
  const inferred = [
    ...(infersReturn ? boundAs(name, owner) : []),
    ...mentionsIn(node.descendantsOfType("global_statement")).flatMap(inAnyForm),
  ];
  return [
    { from: signatureOf(piece, definition), to: boundAs(name, owner), lines: linesOf(node, colon) },
    ...(inferred.length > 0 ? [{ from: mentionsOf(piece), to: inferred, lines: linesOf(node) }] : []),
  ];
}

function boundAs(name: string, owner: Node | undefined): string[] {
  return owner ? [asMember(name)] : [name, asMember(name)];
}

/** A base, a metaclass or a decorator can make a constructor or keys out of a class's variables. */
function mayHaveFields(owner: Node | undefined): boolean {
  if (!owner) return false;
  const hasKeyword = owner.childForFieldName("superclasses")?.text.includes("=") ?? false;
  return hasKeyword || basesOf(owner).length > 0 || owner.parent?.type === "decorated_definition";
}

/** Its members are compared with those of any class, or module, wherever it is used. */
function isProtocol(owner: Node | undefined, isRenamed: boolean): boolean {
  return (isRenamed ? /./ : /\b_*Protocol\b/).test(owner?.childForFieldName("superclasses")?.text ?? "");
}
