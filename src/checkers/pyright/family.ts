import type { AcceptedErrors } from "../checker.ts";
import { type Configuration, optionValue } from "../configuration.ts";
import type { CheckerKind, PlacedCall } from "../kind.ts";
import { OWN_FILE, pyrightConfigurationIn, pyrightConfigurations } from "./configuration.ts";
import { pyrightDialect } from "./output.ts";
import { pyrightResident } from "./resident.ts";

/** What sets pyright, or a fork of it, apart from the others. */
export interface PyrightVariant {
  readonly name: string;
  /** The arguments with which Python starts its language server. */
  readonly pythonServer: string;
  /** Where no option says. */
  failsOnWarnings(configurations: readonly Configuration[]): boolean;
  acceptedErrors?(call: PlacedCall, configurations: readonly Configuration[]): AcceptedErrors | undefined;
}

export function pyrightFamily(variant: PyrightVariant): CheckerKind {
  const { name } = variant;
  return {
    name,
    dialect: pyrightDialect,
    configurationFiles: [OWN_FILE],
    configurationIn: (folder) => pyrightConfigurationIn(name, folder),
    defaultArguments: ({ configuration, paths }) => (configuration ? [] : paths),
    profile(placed) {
      const { folder, args } = placed;
      const configurations = pyrightConfigurations(name, folder, args);
      const showsWarnings = optionValue(args, "--level")?.toLowerCase() !== "error";
      const warningsFail = showsWarnings && (args.includes("--warnings") || variant.failsOnWarnings(configurations));
      const acceptedErrors = variant.acceptedErrors?.(placed, configurations);
      return {
        configurations,
        warningsFail,
        acceptedErrors,
        resident: (call) =>
          acceptedErrors
            ? { whyNot: `its language server would hide the errors in the baseline file ${acceptedErrors.file}` }
            : pyrightResident({ variant, call, folder, configurations, warningsFail }),
      };
    },
  };
}
