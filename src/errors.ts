/** A mistake the user can mend. Its message says what, where and what to do, and is shown without a stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The text to show for anything thrown: only our own bugs get a stack. */
export function describeFailure(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return `typemut-action hit a bug of its own. Please report it with this text:\n${detail}`;
}
