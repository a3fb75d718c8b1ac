import { readFileSync } from "node:fs";
import { Language, type Node, Parser, type Tree } from "web-tree-sitter";
import { assetPath } from "../assets.ts";
import type { Span } from "./expression.ts";
import { withoutGaps, withoutRefusedAnnotations } from "./grammar-gaps.ts";
import { Lines } from "./lines.ts";
import { commentsIn } from "./tokens.ts";

export type { Node, Parser };

/** Why a file cannot be mutated, as the end of a sentence about it. */
export class UnreadableSource extends Error {
  readonly line: number | undefined;

  constructor(reason: string, line?: number) {
    super(reason);
    this.line = line;
  }
}

export function syntaxErrorAt(line: number): UnreadableSource {
  return new UnreadableSource(
    "the file has a syntax error here, so none of it is mutated. Check it with Python.",
    line,
  );
}

export interface ParsedFile {
  readonly root: Node;
  readonly comments: readonly Span[];
  /** Whole logical lines of valid Python that the grammar gets wrong. */
  readonly misparsed: readonly Span[];
}

// The WebAssembly binding, since the native one needs a binary for each platform and cannot go in a portable bundle.
let loading: Promise<Parser> | undefined;

export function loadParser(): Promise<Parser> {
  loading ??= (async () => {
    await Parser.init({ wasmBinary: readFileSync(assetPath("web-tree-sitter.wasm")) });
    return new Parser().setLanguage(await Language.load(readFileSync(assetPath("tree-sitter-python.wasm"))));
  })();
  return loading;
}

/** Nodes live in WebAssembly memory, which is freed when `read` returns: it must not keep any. */
export function withTree<T>(parser: Parser, text: string, read: (root: Node) => T): T {
  const tree = parser.parse(text) as Tree;
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}

/** Throws `UnreadableSource` for a syntax error, or a gap that is not masked. Node offsets fit `text`, but read text from there, not from nodes. */
export function withParsedFile<T>(parser: Parser, text: string, read: (file: ParsedFile) => T): T {
  const source = text.replace(/\r(?!\n)/g, "\n");
  return withTree(parser, source, (root) => {
    if (!root.hasError) return read({ root, comments: root.descendantsOfType("comment").map(spanOf), misparsed: [] });
    const parses = (line: string) => withTree(parser, line, ({ hasError }) => !hasError);
    const { accepted, misparsed } = withoutRefusedAnnotations(withoutGaps(source), parses);
    return withTree(parser, accepted, (root) => {
      if (root.hasError) throw syntaxErrorAt(new Lines(text).numberAt(firstErrorIn(root).startIndex));
      return read({ root, comments: commentsIn(source), misparsed });
    });
  });
}

function firstErrorIn(root: Node): Node {
  let node = root;
  for (;;) {
    const broken = node.isError ? undefined : node.children.find((child) => child.hasError || child.isMissing);
    if (!broken) return node;
    node = broken;
  }
}

export function spanOf(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}

/** The named children, without the comments and line continuations that may stand anywhere. */
export function codeChildren(node: Node | null): Node[] {
  return node?.namedChildren.filter(({ type }) => type !== "comment" && type !== "line_continuation") ?? [];
}
