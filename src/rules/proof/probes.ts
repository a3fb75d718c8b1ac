import type { CheckerError } from "../../checkers/checker.ts";
import { groupBy } from "../../groups.ts";
import type { FileEdit } from "../../python/edits.ts";
import { readShownType, type ShownType } from "../../python/shown-type.ts";
import { type Syntax, sourceOf } from "../../python/syntax.ts";
import type { Examination } from "../rule.ts";

// A probe wraps an expression and leaves its value and its type as they were, so any number share one question.
// It defines nothing, and what it adds never runs: `__name__` is true in every module, which no checker knows.

export type Inquiry = Pick<Examination, "project" | "judge" | "isOver" | "notice">;

/** What the checker showed of one expression. */
export type Showing =
  /** It may check a line more than once, as in a loop. */
  | { readonly is: "typed"; readonly types: readonly ShownType[] }
  | { readonly is: "unreadable" }
  /** Not a checked file, an untyped function, another platform's branch, or a line with an ignore comment. */
  | { readonly is: "skipped" }
  | Unanswered;

export interface Unanswered {
  readonly is: "unanswered";
  readonly why: string;
}

const PROBE_NAME = /typemut_value_(\d+)/;
const UNREADABLE_OUTPUT =
  "The output of test-command is in no format that we read, so no finding that needs the types of values is made. " +
  "Let the checker print its errors as it does by default.";

/** The checker's types for these expressions. `alongside` are further edits, such as one that takes a comment away. */
export async function showTypes(
  expressions: readonly Syntax[],
  inquiry: Inquiry,
  alongside: readonly FileEdit[] = [],
): Promise<Map<Syntax, Showing>> {
  const showings = new Map<Syntax, Showing>();
  for (let open = [...new Set(expressions)]; open.length > 0; ) {
    // No checker lets a tuple be negated, and each prints its type: the expression's, and the lambda's with our name.
    const edits = wrapping(open, (node, index) => {
      return `), __name__ or -(((${sourceOf(node)}),), lambda *, typemut_value_${index}: 0))[0]`;
    });
    const answer = await errorsWith([...edits, ...alongside], inquiry);
    if (answer.is === "unanswered") {
      for (const node of open) showings.set(node, answer);
      break;
    }
    const messages = groupBy(
      answer.errors.map(({ message }) => message),
      (message) => PROBE_NAME.exec(message)?.[1],
    );
    open.forEach((node, index) => {
      showings.set(node, showingIn(messages.get(String(index)) ?? [], node));
    });
    // In `check a && check b`, the errors of the first hide those of the second.
    const heard = new Set(answer.errors.map(({ file }) => file));
    const unheard = open.filter(({ module }) => !heard.has(module.file));
    open = answer.mayHideSome && unheard.length < open.length ? unheard : [];
  }
  return showings;
}

function showingIn(messages: readonly string[], { module }: Syntax): Showing {
  const printed = messages.flatMap((message) => typeTextIn(message) ?? []);
  if (printed.length === 0) return { is: "skipped" };
  const types = [...new Set(printed)].map((text) => readShownType(text, module.index.parser));
  return types.every((type) => type !== undefined) ? { is: "typed", types } : { is: "unreadable" };
}

/** The `T` of `tuple[tuple[T], ...lambda...]`. Empty where that is cut short, and unset in a message about something else. */
export function typeTextIn(message: string): string | undefined {
  const opening = /["`][Tt]uple\[[Tt]uple\[/.exec(message);
  if (!opening) return undefined;
  const rest = message.slice(opening.index + opening[0].length);
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[[\]]/g)) {
    depth += Number(token === "[") - Number(token === "]");
    if (depth < 0) return PROBE_NAME.test(rest.slice(index)) ? rest.slice(0, index) : "";
  }
  return "";
}

/** Puts `((` before each expression, and what `closing` gives after it. One may hold another. */
export function wrapping(expressions: readonly Syntax[], closing: (node: Syntax, index: number) => string): FileEdit[] {
  const insertions = expressions.flatMap((node, index) => {
    const { module, start, end } = node;
    // The parentheses of `f(x for x in y)` are the call's too.
    const [open, close] = node.field === "arguments" ? ["(", ")"] : ["", ""];
    return [
      { file: module.file, at: start, order: 1, text: `${open}((` },
      { file: module.file, at: end, order: -start, text: closing(node, index) + close },
    ];
  });
  return [...groupBy(insertions, ({ file, at }) => `${at}:${file}`).values()].map((here) => {
    const [{ file, at }] = here;
    const texts = here.toSorted((a, b) => a.order - b.order).map(({ text }) => text);
    return { file, start: at, end: at, text: texts.join("") };
  });
}

/** Every new error at the edits or, if so wanted, in their files. */
export async function errorsWith(
  edits: readonly FileEdit[],
  inquiry: Inquiry,
  allErrors: "planted" | "edited-files" = "planted",
): Promise<Unanswered | { is: "answered"; errors: readonly CheckerError[]; mayHideSome: boolean }> {
  if (inquiry.isOver()) return { is: "unanswered", why: "the time ran out before the proof" };
  const answer = await inquiry.judge.try(edits, { allErrors });
  if (answer.is === "passed") return { is: "answered", errors: [], mayHideSome: false };
  if (answer.is === "inconclusive") return { is: "unanswered", why: "the checker gave no answer to the proof" };
  if (answer.errors.length > 0) return { is: "answered", errors: answer.errors, mayHideSome: answer.by === "command" };
  inquiry.notice(UNREADABLE_OUTPUT);
  return { is: "unanswered", why: "the checker's output cannot be read" };
}
