import type { LineRange } from "./pieces.ts";

/** Stands for a change that code can notice without spelling any name. */
export const ANYTHING = "*";

/** Code that passes a change on: if a type behind a mention in `from` changes, so may those behind `to`. */
export interface Carrier {
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** The class whose members those are. */
  readonly owner?: string;
  /** It only assigns them, which says nothing of the type of one that is declared. */
  readonly isAssignment?: boolean;
  /** An edit of these lines changes them too, unless it stays within one of `except`. */
  readonly lines?: LineRange;
  readonly except?: readonly LineRange[];
}
