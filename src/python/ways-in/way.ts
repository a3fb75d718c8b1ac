import type { Expression } from "../expression.ts";
import type { Site } from "../model.ts";
import { type Syntax, sourceOf } from "../syntax.ts";

/** A parameter, return, field or variable. It need not have an annotation. */
export type Slot = Omit<Site, "annotation" | "typingOnly"> & { readonly annotation?: Expression | undefined };

interface Found {
  /** The call, statement or name. */
  readonly at: Syntax;
  /** It counts only if this is the slot's class, or an instance of it. */
  readonly receiver?: Syntax | undefined;
}

/** One place where a value gets into a slot. */
export interface Way extends Found {
  readonly by: "call" | "default" | "return" | "yield" | "assignment";
  /** Unset for a bare `return` or `yield`, and for a call that leaves the argument out. */
  readonly value: Syntax | undefined;
}

/** Something that may put a value there, and does not show which. */
export interface Obstacle extends Found {
  /** What it does, after its file and line: "hands `f` over". */
  readonly does: string;
  /** It names no member, so it counts only where the receiver is known to be ours, or of a base class. */
  readonly isRemote?: boolean;
}

export type Lead = Way | Obstacle;

export function isObstacle(lead: Lead): lead is Obstacle {
  return "does" in lead;
}

/** A checker may skip one branch of `a if b else c`, so each is a way of its own. */
export function waysOf(way: Way): Way[] {
  const { value } = way;
  const [first, , last] = value?.children ?? [];
  if (value?.type === "parenthesized_expression") return waysOf({ ...way, value: first });
  if (value?.type !== "conditional_expression") return [way];
  return [first, last].flatMap((branch) => waysOf({ ...way, value: branch }));
}

/** For a sentence. */
export function quoted(node: Syntax): string {
  const text = sourceOf(node).replace(/\s+/g, " ").replaceAll("`", "'");
  return `\`${text.length > 60 ? `${text.slice(0, 57)}...` : text}\``;
}
