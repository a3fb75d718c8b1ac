import type { Mutant } from "../results/model.ts";

/** The project's checker, set up and past its baseline. Verdicts are written into the mutants it is given. */
export interface Lab {
  /** Judges pending mutants, guards included. Those that `max-duration` leaves stay pending. */
  judge(mutants: readonly Mutant[]): Promise<void>;
  /** Has the user's command judge again each of these that it did not judge itself, and the audit's sample. */
  confirm(mutants: readonly Mutant[]): Promise<void>;
  /** Whether the command passes with all of these applied at once. Their edits must not overlap. */
  passesTogether(mutants: readonly Mutant[]): Promise<boolean>;
  /** Those of these files in which the command lets `None` pass for any type. */
  filesThatAllowNone(files: readonly string[]): Promise<Set<string>>;
}
