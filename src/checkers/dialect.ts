import type { CheckerError, Complaint } from "./checker.ts";
import type { ToProjectPath } from "./project-paths.ts";

/** An error or a warning, as a checker printed it. */
export interface Report extends CheckerError {
  readonly warning: boolean;
}

/** How one checker says what it found. */
export interface Dialect {
  reports(output: string, toProjectPath: ToProjectPath): Report[];
  /** Text that shows a crash even beside reported errors. */
  readonly crash: RegExp;
  /** Whether it says that a module cannot be found. One that only lacks types is not missing. */
  isMissingImport(error: Complaint): boolean;
}

export function asError({ warning: _, ...error }: Report): CheckerError {
  return error;
}
