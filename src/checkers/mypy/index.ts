import type { CheckerKind } from "../kind.ts";
import { mypyCache } from "./cache.ts";
import { mypyConfiguration, mypyConfigurationIn } from "./configuration.ts";
import { mypyDefaultArguments } from "./default-arguments.ts";
import { HELPER_FOLDER } from "./helper.ts";
import { mypyIgnores } from "./ignores.ts";
import { mypyDialect } from "./output.ts";
import { mypyResident } from "./resident.ts";

export const mypy: CheckerKind = {
  name: "mypy",
  dialect: mypyDialect,
  ignores: mypyIgnores,
  configurationFiles: ["setup.cfg", "mypy.ini", ".mypy.ini"],
  configurationIn: mypyConfigurationIn,
  isSilencedIn: (root) => /^(true|yes|on|1)$/i.test(String(mypyConfigurationIn(root)?.values.ignore_errors)),
  defaultArguments: mypyDefaultArguments,
  importPathVariables: ["MYPYPATH"],
  cacheEnv: (folder) => ({ MYPY_CACHE_DIR: folder }),
  assets: [HELPER_FOLDER],
  profile(call) {
    const configuration = mypyConfiguration(call.folder, call.args, call.env);
    return {
      configurations: configuration ? [configuration] : [],
      cache: mypyCache(call, configuration),
      warningsFail: false,
      resident: mypyResident,
    };
  },
};
