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

  // An item on a line of its own goes with that line, its comment included.
  const lineStart = Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1;
  const [restOfLine] = /^[ \t]*,[ \t]*(#[^\r\n]*)?(\r\n?|\n)/.exec(after) ?? [];
  if (restOfLine && lineStart > 0 && before.slice(lineStart).trim() === "") {
    return before.slice(0, lineStart) + after.slice(restOfLine.length);
  }

  // Else it goes with the separator before it, unless a comment on the previous item stands there.
  const gap = previous && between(previous.end, item.start);
  if (previous && !gap?.includes("#")) return between(whole.start, previous.end) + after;
  if (next) return before + between(next.start, whole.end);
  return between(whole.start, previous?.end ?? item.start) + withoutSeparator(gap ?? "") + after;
}

function withoutSeparator(gap: string): string {
  return gap.replace(/#.*|[|,] */g, (token) => (token.startsWith("#") ? token : ""));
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
