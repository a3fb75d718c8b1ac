import { codeChildren, type Node, type Parser, withTree } from "../../python/parser.ts";
import { codeWordsIn, exposedNames, wordsIn } from "./exposure.ts";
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
  /** Of its code. */
  readonly words: ReadonlySet<string>;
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
      const words = wordsIn(text);
      return { words, functions: [], imports: [], exposed: words, hasMultipleInheritance: true };
    }
    const definitions = outermostFunctions(root);
    const bases = root.descendantsOfType("class_definition").map((node) => node.childForFieldName("superclasses"));
    return {
      words: codeWordsIn([root]),
      functions: definitions.map((definition) => ({
        ...linesOf(definition, definition),
        name: nameOf(definition),
        className: nameOf(classAround(definition)),
        selfContainedBody: isSelfContained(definition) ? bodyToEmpty(definition) : undefined,
      })),
      imports: root.descendantsOfType(IMPORTS).map((node) => linesOf(node, node)),
      exposed: exposedNames(root),
      hasMultipleInheritance: bases.some((list) => codeChildren(list).filter(bringsMembers).length > 1),
    };
  });
}

export function contains(outer: LineRange, inner: LineRange): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

function bringsMembers(base: Node): boolean {
  return base.type !== "keyword_argument" && !/^(\w+\.)?Generic\[/.test(base.text);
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
  return { ...linesOf(first, last), words: codeWordsIn([body]) };
}

function linesOf(first: Node, last: Node): LineRange {
  return { first: first.startPosition.row + 1, last: last.endPosition.row + 1 };
}
