import { marked } from "marked";

/** Text that tries every way out of a code span, a fence, a table cell, a comment and a script. */
export const HOSTILE =
  "``` ` @octocat #1 | </details></script><img src=x> <!-- [a](http://evil.test) ::error::x ##[error]";

/** The HTML of some Markdown without its code: the part in which GitHub links mentions and runs markup. */
export function outsideCode(markdown: string): string {
  return marked.parse(markdown, { async: false }).replace(/<code[^>]*>[^<]*<\/code>/g, "");
}

export const SIGNS_OF_ESCAPE = /@octocat|#1\b|<img|<\/script|<!--|evil\.test|`/;

/** Puts the hostile text in every field that a fork controls. */
export function poison(results) {
  const text = `${HOSTILE}\n\n${HOSTILE}\r${HOSTILE}\x1b[2J`;
  results.checker = { name: text, command: text };
  results.notices = [text];
  results.skipped = [{ file: text, reason: text }];
  for (const mutant of results.mutants) {
    Object.assign(mutant, {
      file: text,
      original: text,
      mutated: text,
      note: text,
      heldBack: { kind: text, why: text },
    });
    Object.assign(mutant.place, { name: text, definition: text });
    Object.assign(mutant.change, { from: text, to: text, removed: text });
    mutant.errors = [{ file: text, line: 1, code: text, message: text }];
  }
  for (const finding of results.findings) {
    const evidence = [{ file: text, line: 1, type: text }];
    Object.assign(finding, { file: text, rule: text, message: `\`a\`${text}:1`, advice: text, source: text, evidence });
  }
  return results;
}
