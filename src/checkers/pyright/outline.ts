import { codeChildren, type Node, type Parser, withTree } from "../../python/parser.ts";
import { annotatedMembers } from "./attributes.ts";
import { ANYTHING, type Carrier } from "./carrier.ts";
import { carriersOf } from "./carriers.ts";
import { inAnyForm, mentionsIn, nameIn, wordsIn } from "./mentions.ts";
import { basesOf, type LineRange, linesOf, mentionsOf, type Piece, piecesOf } from "./pieces.ts";
import { isPlaceholder, isSelfContained, nameOf } from "./self-contained.ts";

/** A function that is not inside another. Its range starts at `def`. */
export interface OutlinedFunction extends LineRange {
  readonly mentions: ReadonlySet<string>;
  /** Set where the body can be emptied with no effect on anything outside it. */
  readonly selfContainedBody: LineRange | undefined;
}

export interface OutlinedClass {
  readonly name: string;
  /** The last mention in each, or `ANYTHING` where that need not tell which class it is. */
  readonly bases: readonly string[];
  /** Then the types of its members matter wherever it is used. */
  readonly infersVariance: boolean;
  /** Its annotated members, and whether the annotation alone gives the type. */
  readonly annotated: ReadonlyMap<string, boolean>;
}

/** What must be known of a module to check only a part of it. */
export interface Outline {
  readonly mentions: ReadonlySet<string>;
  readonly functions: readonly OutlinedFunction[];
  readonly classes: readonly OutlinedClass[];
  readonly imports: readonly LineRange[];
  readonly carriers: readonly Carrier[];
  /** Whether this bare name can be another module's. */
  mayImport(name: string): boolean;
}

/** The outlines of all files that have a mention. */
export type Spellers = (mention: string) => readonly Outline[];

const INFERS_VARIANCE = /\bclass\s+\w+\s*\[/;
const IMPORTS = ["import_statement", "import_from_statement", "future_import_statement"];

export function outlineOf(parser: Parser, text: string): Outline {
  return withTree(parser, text, (root) => {
    // Where we and pyright might read the text differently, nothing is taken for granted.
    if (root.hasError || /\r(?!\n)/.test(text)) {
      const from = [...wordsIn(text)].flatMap(inAnyForm);
      const classes = [
        { name: "", bases: [ANYTHING, ANYTHING], infersVariance: INFERS_VARIANCE.test(text), annotated: new Map() },
      ];
      const carriers = [{ from, to: [ANYTHING, ...from] }];
      return { mentions: new Set(from), functions: [], classes, imports: [], carriers, mayImport: () => true };
    }
    const pieces = piecesOf(root);
    const carriers = carriersOf(root, pieces);
    const imports = root.descendantsOfType(IMPORTS);
    const imported = new Set(mentionsIn(imports).map(nameIn));
    const importsAll = root.descendantsOfType("wildcard_import").length > 0;
    const functions = pieces.flatMap((piece) => {
      const { definition } = piece;
      if (!definition) return [];
      const selfContainedBody = isSelfContained(definition) ? bodyToEmpty(definition) : undefined;
      return { ...linesOf(definition), mentions: new Set(mentionsOf(piece)), selfContainedBody };
    });
    return {
      mentions: new Set([
        ...pieces.flatMap((piece) => (piece.definition ? [] : mentionsOf(piece))),
        ...functions.flatMap(({ mentions }) => [...mentions]),
        ...carriers.flatMap(({ from }) => from),
      ]),
      functions,
      classes: root.descendantsOfType("class_definition").map((node) => outlinedClass(node, pieces)),
      imports: imports.map((node) => linesOf(node)),
      carriers,
      mayImport: (name) => importsAll || imported.has(name),
    };
  });
}

function outlinedClass(definition: Node, pieces: readonly Piece[]): OutlinedClass {
  // In a function or a class, a bare name need not be the module's.
  const isNested = isInDefinition(definition);
  const lastName = ({ text }: Node) => /^[\w.]*?(\.?\w+)(?:\[.*\])?$/s.exec(text)?.[1];
  return {
    name: nameOf(definition),
    bases: basesOf(definition).map((base) => (!isNested && lastName(base)) || ANYTHING),
    infersVariance: definition.childForFieldName("type_parameters") !== null,
    annotated: annotatedMembers(pieces.filter(({ owner }) => owner?.id === definition.id)),
  };
}

function isInDefinition({ parent }: Node): boolean {
  return parent !== null && (/^(function|class)_definition$/.test(parent.type) || isInDefinition(parent));
}

function bodyToEmpty(definition: Node): LineRange | undefined {
  const statements = codeChildren(definition.childForFieldName("body"));
  const [first, last] = [statements[0], statements.at(-1)];
  const colon = definition.children.find(({ type }) => type === ":");
  if (!first || !last || isPlaceholder(statements)) return undefined;
  return first.startPosition.row === colon?.startPosition.row ? undefined : linesOf(first, last);
}
