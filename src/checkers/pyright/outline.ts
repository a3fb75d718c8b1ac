import { codeChildren, type Node, type Parser, withTree } from "../../python/parser.ts";
import { classAround, isPlaceholder, isSelfContained, nameOf } from "./self-contained.ts";

/** Lines from 1, both ends included. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

/** A function that is not inside another. Its range starts at `def`. */
export interface OutlinedFunction extends LineRange {
  readonly name: string;
  /** Empty outside a class. */
  readonly className: string;
  /** Set where the body can be emptied with no effect on anything outside it. */
  readonly selfContainedBody: (LineRange & { readonly words: ReadonlySet<string> }) | undefined;
}

/** What must be known of a module to check only a part of it. */
export interface Outline {
  readonly functions: readonly OutlinedFunction[];
  readonly imports: readonly LineRange[];
  /** Names whose type can reach code that does not spell them: through inference, an alias or a protocol. */
  readonly exposed: ReadonlySet<string>;
  readonly hasMultipleInheritance: boolean;
}

const IMPORTS = ["import_statement", "import_from_statement", "future_import_statement"];

export function outlineOf(parser: Parser, text: string): Outline {
  return withTree(parser, text, (root) => {
    // Where we and pyright might read the text differently, nothing is taken for granted.
    if (root.hasError || /\r(?!\n)/.test(text)) {
      return { functions: [], imports: [], exposed: wordsIn(text), hasMultipleInheritance: true };
    }
    const definitions = outermostFunctions(root);
    const selfContained = new Set(definitions.filter(isSelfContained).map(({ id }) => id));
    const bases = root.descendantsOfType("class_definition").map((node) => node.childForFieldName("superclasses"));
    return {
      functions: definitions.map((definition) => ({
        ...linesOf(definition, definition),
        name: nameOf(definition),
        className: nameOf(classAround(definition)),
        selfContainedBody: selfContained.has(definition.id) ? bodyToEmpty(definition) : undefined,
      })),
      imports: root.descendantsOfType(IMPORTS).map((node) => linesOf(node, node)),
      exposed: exposedNames(root, selfContained),
      hasMultipleInheritance: bases.some((list) => codeChildren(list).length > 1),
    };
  });
}

/** Python takes names as equal after this normalisation. */
export function wordsIn(text: string): Set<string> {
  return new Set(text.normalize("NFKC").match(/\p{XID_Continue}+/gu));
}

export function contains(outer: LineRange, inner: LineRange): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

function outermostFunctions(root: Node): Node[] {
  const found: Node[] = [];
  for (const node of root.descendantsOfType("function_definition")) {
    if (node.startIndex >= (found.at(-1)?.endIndex ?? 0)) found.push(node);
  }
  return found;
}

function bodyToEmpty(definition: Node): OutlinedFunction["selfContainedBody"] {
  const body = definition.childForFieldName("body");
  const statements = codeChildren(body);
  const [first, last] = [statements[0], statements.at(-1)];
  const colon = definition.children.find(({ type }) => type === ":");
  if (!body || !first || !last || isPlaceholder(statements)) return undefined;
  if (first.startPosition.row === colon?.startPosition.row) return undefined;
  return { ...linesOf(first, last), words: wordsIn(body.text) };
}

/** Every word outside self-contained bodies, but for those that only define, import or export a name. */
function exposedNames(root: Node, selfContained: ReadonlySet<number>): Set<string> {
  const texts: string[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (selfContained.has(node.id)) {
      if (isStructural(classAround(node))) texts.push(nameOf(node));
      const signature = ["type_parameters", "parameters", "return_type"].map((field) => node.childForFieldName(field));
      texts.push(...signature.map((part) => part?.text ?? ""));
    } else if (node.type === "import_from_statement") {
      texts.push(...node.descendantsOfType("aliased_import").filter(renames).map(nameOf));
    } else if (node.type === "expression_statement") {
      if (!isPlaceholder([node]) && !/^__all__\b/.test(node.text)) texts.push(node.text);
    } else if (node.type === "identifier" || node.type === "string_content") {
      texts.push(node.text);
    } else {
      for (const child of node.namedChildren) waiting.push(child);
    }
  }
  return wordsIn(texts.join(" "));
}

/** The methods of a protocol, and of a class whose variance is inferred, matter wherever the class is used. */
function isStructural(owner: Node | undefined): boolean {
  if (owner?.childForFieldName("type_parameters")) return true;
  return /Protocol/.test(owner?.childForFieldName("superclasses")?.text ?? "");
}

function renames(alias: Node): boolean {
  return nameOf(alias) !== alias.childForFieldName("alias")?.text;
}

function linesOf(first: Node, last: Node): LineRange {
  return { first: first.startPosition.row + 1, last: last.endPosition.row + 1 };
}
