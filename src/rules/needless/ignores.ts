import type { IgnorePolicy } from "../../checkers/ignore-comments.ts";
import { memo } from "../../memo.ts";
import { lineageOf } from "../../python/classes.ts";
import type { Edit } from "../../python/edits.ts";
import type { Span } from "../../python/expression.ts";
import { countBefore } from "../../python/lines.ts";
import { classAround, type Module } from "../../python/model.ts";
import { resolveName } from "../../python/names.ts";
import { isInStandardLibrary, isTypingModule } from "../../python/standard-names.ts";
import { ancestryOf, dottedParts, nodesOf, type Syntax, scopeOf, sourceOf } from "../../python/syntax.ts";
import { strangeBaseOf } from "../../python/ways-in/plain.ts";
import { linesOf } from "../edits/import-statements.ts";
import { type Heading, headingAround, mayDependOnSetUp } from "./elsewhere.ts";

const DIRECTIVE = /#\s*(\w+):\s*ignore(?![\w-])(?:\s*\[([^\]]*)\])?[^#]*/g;
/** They are about what is installed or about stricter flags, or say themselves that the comment is needed only sometimes. */
const CODES_OF_SET_UP = /import|unused|unreachable|name-?defined|undefined|unresolved-reference|no-untyped|type-arg/i;

/** One `# type: ignore[codes]`, which may be a part of a longer comment. */
export interface Ignore extends Span {
  readonly tag: string;
  readonly codes: string;
  readonly comment: Span;
  /** The code that it applies to. */
  readonly heading: Heading;
  readonly standsAbove: boolean;
}

export const ignoresIn = memo((module: Module): Ignore[] => {
  return module.comments.flatMap((comment) =>
    [...module.text.slice(comment.start, comment.end).matchAll(DIRECTIVE)].flatMap((match) => {
      const [written, tag = "", codes = ""] = match;
      const standsAbove = module.text.slice(linesOf(comment, module).start, comment.start).trim() === "";
      const nodes = nodesOf(module);
      const node = nodes[countBefore(nodes, ({ start }) => start < comment.start) - (standsAbove ? 0 : 1)];
      // At the top of a file it silences all of it.
      if (!node || comment.start < module.codeStart) return [];
      const heading = headingAround(node.type === "block" ? (node.children[0] ?? node) : node);
      const start = comment.start + match.index;
      return { start, end: start + written.trimEnd().length, tag, codes, comment, heading, standsAbove };
    }),
  );
});

/** Whether only the user's checker, as it runs here, can have a use for it. `all` are those of its file. */
export function isOursAlone(ignore: Ignore, all: readonly Ignore[], policy: IgnorePolicy): boolean {
  const { tag, codes, heading, standsAbove } = ignore;
  if (!policy.tags.includes(tag) || (standsAbove && !policy.mayStandAbove)) return false;
  if (tag === "type") {
    const showsOtherChecker = all.some((other) => other.tag !== "type" && !policy.tags.includes(other.tag));
    if (showsOtherChecker || ignore.start > ignore.comment.start || (codes !== "" && !policy.ownsTypeCodes))
      return false;
  }
  if (CODES_OF_SET_UP.test(codes) || /import/.test(heading.statement.type)) return false;
  return !mayDependOnSetUp(heading) && !heading.nodes.some(namesWhatMayDiffer) && !restsOnLibraryBase(heading);
}

/**
 * The standard library's stubs differ by version and platform. Another library's values are shown by the probe, but its
 * types and decorators are not, and may be `Any` only here.
 */
function namesWhatMayDiffer(node: Syntax): boolean {
  const parts = node.field === "attribute" || node.field === "object" ? undefined : dottedParts(node);
  const { importedAs, definition, names = [] } = parts ? resolveName(parts, scopeOf(node), node.start) : {};
  const home = names.at(-1) ?? "";
  if (importedAs === undefined || definition || isTypingModule(home)) return false;
  return isInStandardLibrary(home) || !isValue(node);
}

/** Not in an annotation, a decorator, a list of bases, a pattern or a string. */
export function isValue(node: Syntax): boolean {
  return !ancestryOf(node).some(
    ({ type, field }) => /^(type|decorator|case_pattern|interpolation)$/.test(type) || field === "superclasses",
  );
}

/** It may override or set a member whose type depends on the release of a library. */
function restsOnLibraryBase({ statement }: Heading): boolean {
  const { owner } = scopeOf(statement);
  const holder =
    owner?.kind === "function" && /^self\.\w+\s*[:=]/.test(sourceOf(statement)) ? classAround(owner) : owner;
  return holder?.kind === "class" && lineageOf(holder).some(strangeBaseOf);
}

/** With the spaces that it leaves over, and its line where nothing else is on it. */
export function removalOf({ start, end, comment, standsAbove, heading: { module } }: Ignore): Edit {
  const after = module.text.slice(end, comment.end);
  if (after.includes("#")) return { start, end: end + after.indexOf("#"), text: "" };
  if (standsAbove && start === comment.start) return { ...linesOf(comment, module), text: "" };
  const line = module.text.slice(linesOf(comment, module).start, start);
  return { start: start - (line.length - line.trimEnd().length), end: end + after.replace(/\r$/, "").length, text: "" };
}
