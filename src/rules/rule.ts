import type { Settings } from "../config/settings.ts";
import type { Judge } from "../judging/judge.ts";
import type { Project } from "../project/project.ts";
import type { Edit } from "../python/edits.ts";
import type { Span } from "../python/expression.ts";
import type { Evidence, HeldBack, Mutant, Results } from "../results/model.ts";

/** One kind of finding: its candidates, its proof and its wording. It changes nothing in the results. */
export interface Rule {
  /** As in `[typemut.rules]` and the results. */
  readonly name: string;
  /** What every finding of it claims, as a heading. */
  readonly title: string;
  examine(examination: Examination): Promise<Conclusions>;
}

export interface Examination {
  readonly project: Project;
  readonly settings: Settings;
  readonly judge: Judge;
  readonly results: Readonly<Results>;
  /** This shard's survivors whose place could make a finding. Other shards' mutants are pending in `results`. */
  readonly survivors: readonly Mutant[];
  /** Whether `max-duration` has passed, after which the judge is asked nothing more. */
  isOver(): boolean;
  /** A warning for the log and the summary. One that is repeated is said once. */
  notice(message: string): void;
}

export interface Conclusions {
  readonly claims: readonly Claim[];
  /** The survivors that it looked at and makes no claim of. */
  readonly heldBack: ReadonlyMap<Mutant, HeldBack>;
}

/** One thing to say about one place. Its sentences are plain text, with code between backticks. */
export interface Claim {
  readonly file: string;
  /** The annotation, or whatever else it is about. */
  readonly span: Span;
  /** The survivors that it rests on. They identify it, so that it is the same while one of them stays. */
  readonly survivors: readonly Mutant[];
  /** Lower comes first, among the claims of its rule. */
  readonly rank: number;
  readonly advice: string;
  /** Why it holds. `cite` names a piece of evidence in it. */
  readonly reason: string;
  /** The edit that the checker was given, and what it said. */
  readonly tried: string;
  readonly evidence: readonly Evidence[];
  /** To `file`, imports included. Empty where there is no safe edit. The checker passes with them. */
  readonly edits: readonly Edit[];
}
