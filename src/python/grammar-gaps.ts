import type { Span } from "./expression.ts";
import { codeOnly } from "./tokens.ts";

// tree-sitter-python rejects some valid Python, and an error can swallow the statements after it. These rewrites
// are applied only to a file that it rejects, and only for parsing.

const STAR_ON_BRACKET = /\*(?= *[[({"])(?<=(?:=|\breturn|\byield|\bin|,|^)[ \t]*\*)/gm;

/**
 * An equivalent text that avoids most of the grammar's gaps, with all offsets kept: no comments, no line breaks in
 * brackets, no defaults of type parameters, and no star on a bracket as in `x = *[1], 2`.
 */
export function withoutGaps(text: string): string {
  return blankTypeParameterDefaults(joinBracketedLines(codeOnly(text)).replace(STAR_ON_BRACKET, " "));
}

const ANNOTATED_LINE =
  /^[^\S\n]*(?!(?:else|try|except|finally)\b)(?:(?:async|def|class|type)\b|[\p{ID_Continue}.]+ *:).*/gmu;
const SUBSCRIPTED_NAME = /(?=[*\p{ID_Continue}])(?<=[:>=] *)\*?[\p{ID_Continue}.]+(?= *\[)/gu;

/**
 * The grammar reads an annotation that starts with `name[` by narrower rules, which refuse `A[1:]` or `A[int][str]`.
 * In each line that it refuses, such names become `0`, which makes plain expressions. That keeps the statements around
 * them and all offsets, but not the meaning of those lines.
 */
export function withoutRefusedAnnotations(code: string, parses: (text: string) => boolean) {
  const misparsed: Span[] = [];
  const accepted = code.replace(ANNOTATED_LINE, (line, start: number) => {
    const plain = line.replace(SUBSCRIPTED_NAME, (name) => "0".padEnd(name.length));
    if (plain === line || parses(line.trim().replace(/:$/, ": pass"))) return line;
    misparsed.push({ start, end: start + line.length });
    return plain;
  });
  return { accepted, misparsed };
}

function joinBracketedLines(code: string): string {
  let depth = 0;
  return code.replace(/[[({]|[\])}]|\\?\r?\n/g, (token) => {
    if (token.endsWith("\n")) return depth > 0 || token.startsWith("\\") ? " ".repeat(token.length) : token;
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
