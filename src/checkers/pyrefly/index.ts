import { resolve } from "node:path";
import { nearestTomlConfiguration, optionValue, tomlConfigurationIn, tomlTable } from "../configuration.ts";
import type { CheckerKind } from "../kind.ts";
import { pyreflyIgnores } from "./ignores.ts";
import { pyreflyDialect } from "./output.ts";

export const pyrefly: CheckerKind = {
  name: "pyrefly",
  dialect: pyreflyDialect,
  ignores: pyreflyIgnores,
  configurationFiles: ["pyrefly.toml"],
  configurationIn: (folder) => tomlConfigurationIn(folder, "pyrefly"),
  defaultArguments: ({ configuration, paths }) => ["check", ...(configuration ? [] : paths)],
  profile({ folder, args }) {
    const named = optionValue(args, "--config", "-c");
    const configuration = named ? tomlTable(resolve(folder, named)) : nearestTomlConfiguration(folder, "pyrefly");
    const leastSevere = optionValue(args, "--min-severity") ?? configuration?.values["min-severity"] ?? "error";
    return {
      configurations: configuration ? [configuration] : [],
      warningsFail: leastSevere !== "error",
      resident: () => ({ whyNot: "pyrefly's language server shows a file's importers only its saved text" }),
    };
  },
};
