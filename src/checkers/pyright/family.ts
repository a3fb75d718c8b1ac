import { type Configuration, optionValue } from "../configuration.ts";
import type { CheckerKind } from "../kind.ts";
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
  /** Why its language server cannot stand in for it. `root` is the folder that it takes for the project's. */
  obstacle?(root: string, configurations: readonly Configuration[]): string | undefined;
}

export function pyrightFamily(variant: PyrightVariant): CheckerKind {
  const { name } = variant;
  return {
    name,
    dialect: pyrightDialect,
    configurationFiles: [OWN_FILE],
    configurationIn: (folder) => pyrightConfigurationIn(name, folder),
    defaultArguments: ({ configuration, paths }) => (configuration ? [] : paths),
    profile({ folder, args }) {
      const configurations = pyrightConfigurations(name, folder, args);
      const showsWarnings = optionValue(args, "--level")?.toLowerCase() !== "error";
      const warningsFail = showsWarnings && (args.includes("--warnings") || variant.failsOnWarnings(configurations));
      return {
        configurations,
        warningsFail,
        resident: (call) => pyrightResident({ variant, call, folder, configurations, warningsFail }),
      };
    },
  };
}
