import type { Expression, Span } from "../python/expression.ts";
import { type Scope, textOf } from "../python/model.ts";

// Text surgery on `A | B` and `X[A, B]` that leaves the layout and the other items' comments as they are.

/** The text of `whole` without one of its items and the `|` or `,` that goes with it. */
export function withoutItem(whole: Span, items: readonly Span[], item: Span, scope: Scope): string {
  const between = (start: number, end: number) => textOf({ start, end }, scope);
  const index = items.indexOf(item);
  const [previous, next] = [items[index - 1], items[index + 1]];
  const before = between(whole.start, item.start);
  const after = between(item.end, whole.end);

  const indentStart = before.trimEnd().length + before.slice(before.trimEnd().length).search(/(?<=[\r\n])[ \t]*$/);
  const startsLine = indentStart > before.trimEnd().length;
  const [restOfLine] = /^[ \t]*,[ \t]*(#[^\r\n]*)?(\r\n?|\n)/.exec(after) ?? [];
  if (startsLine && restOfLine) return before.slice(0, indentStart) + after.slice(restOfLine.length);

  if (!previous) return before + between(next?.start ?? item.end, whole.end);
  const gap = between(previous.end, item.start);
  if (!gap.includes("#")) return between(whole.start, previous.end) + after;
  // The comment is about the item before. Where this one is last, nothing of `whole` is left to end that line.
  if (next) return before + between(next.start, whole.end);
  return between(whole.start, previous.end) + gap.replace(/^((?:\s|#.*$)*)[|,] */m, "$1") + after;
}

/** A type taken out of its brackets. A union over several lines needs others. */
export function standalone(type: Expression, scope: Scope): string {
  const text = textOf(type, scope);
  const breaksOutsideBrackets = type.kind === "pipe" && /[\r\n]/.test(text);
  return breaksOutsideBrackets ? `(${text})` : text;
}

/** `Union[A, B]` without `B` is plain `A`. */
export function withoutMember(
  union: Expression,
  members: readonly Expression[],
  member: Expression,
  scope: Scope,
): string {
  const other =
    union.kind === "subscript" && members.length === 2 ? members.find((item) => item !== member) : undefined;
  return other ? standalone(other, scope) : withoutItem(union, members, member, scope);
}
