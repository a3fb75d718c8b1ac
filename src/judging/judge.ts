import type { CheckerError, Resident } from "../checkers/checker.ts";
import type { FileEdit } from "../python/edits.ts";

/** What the checker said of some edits, with the baseline's errors left out. */
export type Outcome =
  | { readonly is: "passed" }
  /** `errors` is empty where the output cannot be read, and only the exit code speaks. Lines are the edited text's. */
  | {
      readonly is: "failed";
      readonly errors: readonly CheckerError[];
      readonly printed?: string;
      /** It was not the checker that failed, but a linter or the like in the same command. */
      readonly inOtherStep?: boolean;
    }
  | { readonly is: "inconclusive"; readonly why: string; readonly timedOut?: boolean };

export type Answer = Outcome & { readonly by: "command" | "resident" };

export type ResidentFacts = Pick<Resident, "untestedVersion" | "filesRead">;

export interface TryOptions {
  /** Only this engine may answer. Without a resident checker, `resident` is inconclusive at once. */
  readonly by?: Answer["by"];
  /** Unset, it may stop at the first type error. With a text, errors outside those files or edits may be missed. */
  readonly allErrors?: true | "edited-files" | "planted";
  /** A question may wait for a worker. If this holds by then, it is inconclusive at once. */
  readonly isOver?: () => boolean;
}

/**
 * The one way to ask the checker anything: a mutant, a planted error and a suggestion are all edits. It lives for the
 * whole run, and takes calls in any order and any number at once.
 */
export interface Judge {
  /**
   * By the resident checker where it can vouch for the answer, else by the user's command. The edits are placed in the
   * project's unedited texts and must not overlap; equal ones count once.
   */
  try(edits: readonly FileEdit[], options?: TryOptions): Promise<Answer>;
  /** For changes to one file: `failed` for those that shared questions show to fail, and nothing for the rest. */
  screen?(changes: readonly (readonly FileEdit[])[], isOver?: () => boolean): Promise<(Answer | undefined)[]>;
  /** The errors of the unedited project, where those are allowed. */
  knownErrors(): Promise<readonly CheckerError[]>;
  /** How many edits it can try at once. */
  workers(): Promise<number>;
  /** Unset where no resident checker answers. */
  resident(): Promise<ResidentFacts | undefined>;
  /** Leaves every later question to the command. */
  distrustResident(): Promise<void>;
}
