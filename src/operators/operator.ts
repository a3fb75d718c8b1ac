import type { Expression, Span } from "../python/expression.ts";
import type { Site } from "../python/model.ts";
import type { Reference } from "../python/names.ts";
import type { Spelling } from "../python/spelling.ts";
import type { TypePosition } from "../python/type-tree.ts";

/** One type in an annotation, as an operator sees it. */
export interface Target extends TypePosition {
  readonly site: Site;
  /** The site's annotation, or the part of it that a plugin chose. */
  readonly root: Expression;
  /** It is the root's whole type, inside any quotes and qualifiers. */
  readonly isWhole: boolean;
  /** The project supports a Python older than 3.10, which cannot evaluate `X | None`. */
  readonly predatesPipes: boolean;
}

/** New text for the target's node. */
export interface Replacement extends Partial<Spelling> {
  readonly text: string;
  /** The union member or `Literal` value that goes. The `None` of `Optional[X]` is not written, so it has none. */
  readonly removed?: Expression | undefined;
  /** The wider type that takes the target's place. */
  readonly brings?: Reference;
  /** Where it differs from the operator's. */
  readonly direction?: Operator["direction"];
}

export interface Operator<Name extends string = string> {
  /** In results and baselines. */
  readonly name: Name;
  /** In the configuration. */
  readonly key: string;
  /** Whether the target admits fewer or more values afterwards. */
  readonly direction: "narrow" | "widen";
  /** It adds or drops a member, which changes nothing beside `Any` or `object`. */
  readonly changesUnion?: true;
  mutate(target: Target): Iterable<Replacement>;
  /** How a baseline file names the mutant. Unset, by the root as the replacement leaves it. */
  excerpt?(target: Target, replacement: Replacement): Excerpt;
}

export interface Excerpt {
  readonly span: Span;
  readonly mutated: string;
}
