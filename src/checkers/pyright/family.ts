import { optionValue } from "../configuration.ts";
import type { CheckerKind } from "../kind.ts";
import { OWN_FILE, pyrightConfigurationIn, pyrightConfigurations } from "./configuration.ts";
import { commandEnvironment, FLAGS_FOLDER } from "./environment.ts";
import { pyrightDialect } from "./output.ts";
import { pyrightResident } from "./resident.ts";
import type { PyrightVariant } from "./variant.ts";

export function pyrightFamily(variant: PyrightVariant): CheckerKind {
  const { name } = variant;
  return {
    name,
    dialect: pyrightDialect,
    configurationFiles: [OWN_FILE],
    configurationIn: (folder) => pyrightConfigurationIn(name, folder),
    defaultArguments: ({ configuration, paths }) => (configuration ? [] : paths),
    tunedEnv: commandEnvironment,
    assets: [FLAGS_FOLDER],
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
