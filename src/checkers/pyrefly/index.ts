import { resolve } from "node:path";
import { nearestTomlConfiguration, optionValue, tomlConfigurationIn, tomlTable } from "../configuration.ts";
import type { CheckerKind } from "../kind.ts";
import { pyreflyIgnores } from "./ignores.ts";
import { pyreflyDialect } from "./output.ts";
import { pyreflyResident } from "./resident.ts";

export const pyrefly: CheckerKind = {
  name: "pyrefly",
  dialect: pyreflyDialect,
  ignores: pyreflyIgnores,
  configurationFiles: ["pyrefly.toml"],
  configurationIn: (folder) => tomlConfigurationIn(folder, "pyrefly"),
  defaultArguments: ({ configuration, paths }) => ["check", ...(configuration ? [] : paths)],
  profile({ folder, args, env, assignments }) {
    const named = optionValue(args, "--config", "-c");
    const configuration = named ? tomlTable(resolve(folder, named)) : nearestTomlConfiguration(folder, "pyrefly");
    const leastSevere = optionValue(args, "--min-severity") ?? configuration?.values["min-severity"] ?? "error";
    return {
      configurations: configuration ? [configuration] : [],
      warningsFail: leastSevere !== "error",
      resident: (call) => pyreflyResident({ call, configuration, variables: { ...env, ...assignments } }),
    };
  },
};
