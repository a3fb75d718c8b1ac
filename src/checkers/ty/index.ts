import { resolve } from "node:path";
import { isTable } from "../../table.ts";
import { nearestTomlConfiguration, optionValue, tomlConfigurationIn, tomlTable } from "../configuration.ts";
import type { CheckerKind } from "../kind.ts";
import { tyIgnores } from "./ignores.ts";
import { tyDialect } from "./output.ts";
import { tyResident } from "./resident.ts";

export const ty: CheckerKind = {
  name: "ty",
  dialect: tyDialect,
  ignores: tyIgnores,
  configurationFiles: ["ty.toml"],
  configurationIn: (folder) => tomlConfigurationIn(folder, "ty"),
  defaultArguments: ({ configuration, paths }) => ["check", ...(configuration ? [] : paths)],
  profile({ folder, args }) {
    const start = resolve(folder, optionValue(args, "--project") ?? ".");
    const named = optionValue(args, "--config-file");
    const configuration = named ? tomlTable(resolve(folder, named)) : nearestTomlConfiguration(start, "ty");
    const terminal = configuration?.values.terminal;
    const isLenient =
      args.includes("--exit-zero-on-warning") || (isTable(terminal) && terminal["error-on-warning"] === false);
    const warningsFail = args.includes("--error-on-warning") || !isLenient;
    return {
      configurations: configuration ? [configuration] : [],
      warningsFail,
      resident: (call) => tyResident({ call, folder, warningsFail }),
    };
  },
};
