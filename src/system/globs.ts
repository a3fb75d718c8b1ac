/** Tests a text against globs as Python's `fnmatchcase` does: `*` crosses dots and slashes. */
export function globMatcher(globs: readonly string[]): (text: string) => boolean {
  const patterns = globs.map((glob) => new RegExp(`^${glob.replace(/\*+|\[!?.[^\]]*\]|./gsu, translate)}$`, "su"));
  return (text) => patterns.some((pattern) => pattern.test(text));
}

function translate(token: string): string {
  if (token.startsWith("*")) return ".*";
  if (token === "?") return ".";
  if (!/^\[.+\]$/s.test(token) || token === "[!]") return Array.from(token, literal).join("");
  const negated = token[1] === "!";
  const members = token.slice(negated ? 2 : 1, -1).replace(/(.)-(.)|./gsu, (member, low?: string, high?: string) => {
    if (low === undefined || high === undefined) return literal(member);
    return low <= high ? `${literal(low)}-${literal(high)}` : "";
  });
  return `[${negated ? "^" : ""}${members}]`;
}

function literal(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
