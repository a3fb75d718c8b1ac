import type { Node } from "../../python/parser.ts";

// A mention is a name as code spells it: bare (`size`), after a dot (`.size`), or either of these in a string or a type
// comment (`'size`, `'.size`). A string can mean only a variable, which may be an alias of a type.

export type Parts = readonly (Node | null)[];

const TOKENS = ["identifier", ".", "string_content", "comment"];
const QUOTED = /(\.\s*)?\p{XID_Continue}+/gu;

export const asMember = (name: string) => `.${name}`;
export const inStrings = (name: string) => [`'${name}`, `'.${name}`];
export const inAnyForm = (name: string) => [name, asMember(name), ...inStrings(name)];
export const nameIn = (mention: string) => mention.replace(/^'?\.?/, "");
/** It means what its own module binds or imports. */
export const isLocal = (mention: string) => !mention.includes(".");

/** Python takes names as equal after this normalisation. */
export function wordsIn(text: string): Set<string> {
  return new Set(text.normalize("NFKC").match(/\p{XID_Continue}+/gu));
}

/** Without docstrings, and without comments unless they give a type. */
export function mentionsIn(parts: Parts, leftOut: Parts = []): string[] {
  const skipped = new Set(leftOut.flatMap((part) => part?.descendantsOfType("identifier") ?? []).map(({ id }) => id));
  const found = new Set<string>();
  let afterDot = false;
  for (const token of parts.flatMap((part) => part?.descendantsOfType(TOKENS) ?? [])) {
    if (token.type === "identifier" && !skipped.has(token.id)) {
      const name = token.text.normalize("NFKC");
      found.add(afterDot ? asMember(name) : name);
    } else if (mayGiveType(token)) {
      for (const [word] of token.text.normalize("NFKC").matchAll(QUOTED)) found.add(`'${word.replace(/\s/g, "")}`);
    }
    if (token.type !== "comment") afterDot = token.type === ".";
  }
  const members = parts.flatMap((part) => part?.descendantsOfType(["class_definition", "keyword_pattern"]) ?? []);
  return [...found, ...members.flatMap(({ text }) => [...wordsIn(text)].map(asMember))];
}

function mayGiveType(token: Node): boolean {
  if (token.type === "comment") return /^#\s*type:(?!\s*ignore)/.test(token.text);
  return token.type === "string_content" && token.parent?.parent?.type !== "expression_statement";
}
