import { join } from "node:path";
import { type Configuration, tomlTable } from "../configuration.ts";
import type { CheckerKind } from "../kind.ts";
import { setting } from "../pyright/configuration.ts";
import { pyrightFamily } from "../pyright/family.ts";
import { pyrightIgnores } from "../pyright/ignores.ts";
import { baselineFile } from "./baseline-file.ts";

export const basedpyright: CheckerKind = {
  ...pyrightFamily({
    name: "basedpyright",
    // Its module does nothing when it is run with `-m`.
    pythonServer: '-c "from basedpyright.langserver import main; main()"',
    failsOnWarnings(configurations) {
      return (setting(configurations, "failOnWarnings") ?? isPedantic(configurations)) === true;
    },
    acceptedErrors: baselineFile,
  }),
  ignores: pyrightIgnores(isPedantic),
  displaces: (folder) => (tomlTable(join(folder, "pyproject.toml"), "tool", "basedpyright") ? ["pyright"] : []),
};

function isPedantic(configurations: readonly Configuration[]): boolean {
  const mode = setting(configurations, "typeCheckingMode") ?? "recommended";
  return mode === "recommended" || mode === "all";
}
