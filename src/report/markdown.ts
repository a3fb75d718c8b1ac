import { cite } from "../results/evidence.ts";
import type { Evidence } from "../results/model.ts";

// Source text, file names and checker output reach Markdown only through this file.

/** Shows a name or a type inside a sentence. */
export type Quote = (text: string) => string;

/** The address of a line of the project. */
export type LinkTo = (place: Evidence) => string;

const MAX_LINKS = 10;
const MAX_CODE_LENGTH = 300;
const MAX_PLAIN_LENGTH = 2000;

/** What Markdown or GitHub would act on in a word: markup, a mention, a reference, a link, an emoji, mathematics. */
const ACTIVE = /[\\`*_~<>[\]&@#$|]|:\/\/|www\.|:[\w+-]+:|\bgh-\d/i;

/** One line of at most `length` characters, with nothing in it that is invisible or reorders text. */
export function oneLine(text: string, length = MAX_CODE_LENGTH): string {
  const line = text
    .replace(/\s+/g, (space) => (/[^ ]/.test(space) ? " " : space))
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD")
    .trim();
  return line.length <= length ? line : `${line.slice(0, length - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

export function code(text: string): string {
  const line = oneLine(text) || " ";
  const ticks = "`".repeat(longestTickRun(line) + 1);
  return line.includes("`") ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** In a table, a bar ends the cell even inside a code span. */
export function codeCell(text: string): string {
  return code(text).replaceAll("|", "\\|");
}

/** A backslash does not stop GitHub from linking a mention, so each active word becomes code. */
export function plain(text: string): string {
  return oneLine(text, MAX_PLAIN_LENGTH).replace(/\S+/g, (word) => {
    if (!ACTIVE.test(word)) return word;
    const punctuation = /[.,;:]$/.test(word) ? word.slice(-1) : "";
    return code(word.slice(0, word.length - punctuation.length)) + punctuation;
  });
}

/** A rule's sentences: what stands between backticks is code, and each piece of evidence that they cite is a link. */
export function prose(text: string, evidence: readonly Evidence[] = [], linkTo?: LinkTo): string {
  const line = oneLine(text, MAX_PLAIN_LENGTH);
  const cited = evidence.filter((item) => cite(item).length <= MAX_CODE_LENGTH && line.includes(cite(item)));
  const links = new Map(cited.slice(0, MAX_LINKS).map((item) => [cite(item), linkTo?.(item)]));
  const citations = [...links.keys()].map((citation) => citation.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  // Only whole words are marked up, so that two pieces of markup never touch.
  const word = new RegExp(`(\\(?)(?:\`([^\`]+)\`|(${citations.join("|") || "(?!)"}))([.,;:)]*|'s)(?= |$)|\\S+`, "g");
  return line.replace(word, (whole, before = "", quoted?: string, citation?: string, after = "") => {
    const inner = quoted ?? citation;
    if (inner === undefined) return plain(whole);
    const url = links.get(inner)?.replace(/[()]/g, (bracket) => (bracket === "(" ? "%28" : "%29"));
    links.delete(inner);
    return before + (url ? `[${code(inner)}](${url})` : code(inner)) + after;
  });
}

export function fenced(language: string, text: string): string {
  const fence = "`".repeat(Math.max(3, longestTickRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** `title` is HTML, so it must be our own text. */
export function folded(title: string, markdown: string): string {
  return `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}

function longestTickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
