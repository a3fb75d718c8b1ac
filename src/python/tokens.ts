import type { Span } from "./expression.ts";

// Finds strings and comments without the parser, for text that it rejects and for questions too small to parse for.

interface Token extends Span {
  readonly kind: "string" | "comment";
}

export function commentsIn(text: string): Span[] {
  return tokensIn(text).filter(({ kind }) => kind === "comment");
}

/** The text with comments blanked and every string turned into `"   "`. All offsets stay. */
export function codeOnly(text: string): string {
  let code = "";
  for (const { kind, start, end } of tokensIn(text)) {
    code += text.slice(code.length, start);
    code += kind === "comment" ? " ".repeat(end - start) : `"${" ".repeat(end - start - 2)}"`;
  }
  return code + text.slice(code.length);
}

function tokensIn(text: string): Token[] {
  const tokens: Token[] = [];
  const opening = /#[^\r\n]*|["']/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const kind = match[0].startsWith("#") ? "comment" : "string";
    const end = kind === "comment" ? opening.lastIndex : endOfString(text, match.index);
    // The rest stays as it is, for the parser to refuse.
    if (end === undefined) break;
    tokens.push({ kind, start: match.index, end });
    opening.lastIndex = end;
  }
  return tokens;
}

/** `start` is at the opening quote. Unset where the string is never closed. */
function endOfString(text: string, start: number): number | undefined {
  const quote = text.charAt(start);
  const closing = text.startsWith(quote.repeat(3), start) ? quote.repeat(3) : quote;
  const hasFields = /(?<!\w)(r?[ft]|[ft]r)$/i.test(text.slice(Math.max(0, start - 3), start));
  let at: number | undefined = start + closing.length;
  while (at !== undefined && at < text.length) {
    if (text.startsWith(closing, at)) return at + closing.length;
    if (closing === quote && text[at] === "\n") return undefined;
    if (text.startsWith("\\\r\n", at)) at += 3;
    else if (text[at] === "\\") at += text[at + 1] === "{" ? 1 : 2;
    else if (hasFields && text[at] === "{") at = text[at + 1] === "{" ? at + 2 : endOfField(text, at);
    else at += 1;
  }
  return undefined;
}

/** The `{...}` of an f-string holds code, which since Python 3.12 may use the string's own quotes. */
function endOfField(text: string, start: number): number | undefined {
  let depth = 0;
  let inFormat = false;
  let at: number | undefined = start;
  while (at !== undefined && at < text.length) {
    const character = text.charAt(at);
    if ((inFormat ? "{" : "{[(").includes(character)) depth += 1;
    if ((inFormat ? "}" : "}])").includes(character)) depth -= 1;
    if (depth === 0) return at + 1;
    inFormat ||= depth === 1 && character === ":";
    at = "\"'".includes(character) && !inFormat ? endOfString(text, at) : at + 1;
  }
  return undefined;
}
