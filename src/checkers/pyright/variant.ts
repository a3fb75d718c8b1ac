import type { AcceptedErrors } from "../checker.ts";
import type { Configuration } from "../configuration.ts";
import type { PlacedCall } from "../kind.ts";

/** What sets pyright, or a fork of it, apart from the others. */
export interface PyrightVariant {
  readonly name: string;
  /** The arguments with which Python starts its language server. */
  readonly pythonServer: string;
  /** Where no option says. */
  failsOnWarnings(configurations: readonly Configuration[]): boolean;
  acceptedErrors?(call: PlacedCall, configurations: readonly Configuration[]): AcceptedErrors | undefined;
}
