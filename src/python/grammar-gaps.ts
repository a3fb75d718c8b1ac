import type { Span } from "./expression.ts";

// tree-sitter-python rejects some valid Python, and an error can swallow the statements after it. These rewrites
// are applied only to a file that it rejects, and only for parsing.

const STRING = String.raw`"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\\r?[^]|[^\\"\r\n])*"|'(?:\\\r?[^]|[^\\'\r\n])*'`;
const STRING_OR_COMMENT = new RegExp(String.raw`${STRING}|#[^\r\n]*`, "g");

const blank = (text: string) => " ".repeat(text.length);

export function commentsIn(text: string): Span[] {
  return Array.from(text.matchAll(STRING_OR_COMMENT))
    .filter(([token]) => token.startsWith("#"))
    .map(({ 0: token, index }) => ({ start: index, end: index + token.length }));
}

/** The text with comments blanked and every string turned into `"   "`. All offsets stay. */
export function codeOnly(text: string): string {
  return text.replace(STRING_OR_COMMENT, (token) => (token[0] === "#" ? blank(token) : `"${blank(token).slice(2)}"`));
}

/**
 * An equivalent text that avoids most of the grammar's gaps, with all offsets kept: no comments, no line breaks in
 * brackets, no defaults of type parameters, and no star on a bracket as in `x = *[1], 2`.
 */
export function withoutGaps(text: string): string {
  const code = joinBracketedLines(codeOnly(text)).replace(
    /(?<=(?:=|\breturn|\byield|\bin|,|^)[ \t]*)\*(?= *[[({"])/gm,
    " ",
  );
  return blankTypeParameterDefaults(code);
}

/**
 * The grammar reads an annotation that starts with `name[` by narrower rules, which refuse `A[1:]` or `A[int][str]`.
 * This sends each down the rules for expressions. It moves offsets, so it only serves to tell whether a file is valid.
 */
export function withPlainAnnotations(code: string): string {
  return code.replace(/(:|->) *\*?(?=[\p{ID_Continue}.]+ *\[)(?!(?:return|yield|del|assert|not|await)\b)/gu, "$1 _.");
}

function joinBracketedLines(code: string): string {
  let depth = 0;
  return code.replace(/[[({]|[\])}]|\\?\r?\n/g, (token) => {
    if (token.endsWith("\n")) return depth > 0 ? blank(token) : token;
    depth += "[({".includes(token) ? 1 : -1;
    return token;
  });
}

function blankTypeParameterDefaults(code: string): string {
  return code.replace(/(\b(?:def|class|type) +\p{ID_Continue}+ *\[)(.*)/gu, (_, opening: string, rest: string) => {
    let depth = 1;
    let inDefault = false;
    let ended = false;
    const kept = rest.replace(/./g, (character) => {
      if ("[({".includes(character)) depth += 1;
      if ("])}".includes(character)) depth -= 1;
      ended ||= depth === 0;
      if (depth === 1 && "=,".includes(character)) inDefault = character === "=";
      return inDefault && !ended ? " " : character;
    });
    return opening + kept;
  });
}
