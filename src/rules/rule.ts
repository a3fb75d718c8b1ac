import type { RuleName } from "../config/rules.ts";
import type { Judging } from "../judging/judging.ts";
import type { Edit } from "../python/edits.ts";
import type { Span } from "../python/expression.ts";
import type { Module } from "../python/model.ts";
import type { Evidence, HeldBack, Mutant } from "../results/model.ts";

/**
 * One kind of finding: its candidates, its proof and its wording. It changes nothing in the results. It is called for
 * the changed lines first, and again for the rest.
 */
export interface Rule {
  readonly name: RuleName;
  examine(examination: Examination): Promise<Conclusions>;
}

export interface Examination extends Omit<Judging, "save" | "log"> {
  /** The survivors to look at, whose place could make a finding. Other mutants in `results` may be pending. */
  readonly survivors: readonly Mutant[];
  /** For a rule that needs no mutants: this shard's share of the files in scope. */
  readonly modules: readonly Module[];
  /** Whether that part of one of `modules` is to be looked at now: it is in scope, no pragma silences it, and no earlier batch has spoken of it. */
  covers(module: Module, span: Span): boolean;
}

export interface Conclusions {
  readonly claims: readonly Claim[];
  /** The survivors that it looked at and makes no claim of. */
  readonly heldBack?: ReadonlyMap<Mutant, HeldBack>;
}

/** One thing to say about one place. Its sentences are plain text, with code between backticks. */
export interface Claim {
  readonly file: string;
  /** The annotation, or whatever else it is about. */
  readonly span: Span;
  /** The survivors that it rests on, if any. They identify it, so that it is the same while one of them stays. */
  readonly survivors: readonly Mutant[];
  /** With no survivors: names that tell it from its rule's other claims in the file, and stay while lines move. */
  readonly identity?: readonly (string | number)[];
  /** Lower comes first, among the claims of its rule. */
  readonly rank: number;
  readonly advice: string;
  /** Why it holds. `cite` names a piece of evidence in it. */
  readonly reason: string;
  /** The edit that the checker was given, and what it said. */
  readonly tried: string;
  /** In the line numbers of the project's texts. */
  readonly evidence: readonly Evidence[];
  /** To `file`, imports included. Empty where there is no safe edit. The checker passes with them. */
  readonly edits: readonly Edit[];
}
