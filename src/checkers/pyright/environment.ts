import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../system/processes.ts";

/**
 * Each change turns the server's whole type cache into garbage, and V8 lets a heap grow fourfold before it collects.
 * Up to Node 20 it also spends a third of pyright's time on optimising code that hardly runs. NODE_OPTIONS refuses the
 * flags that limit these, so a script sets them.
 */
const FLAGS_SCRIPT = `const { setFlagsFromString } = require("v8");
setFlagsFromString("--heap-growing-percent=30");
if (parseInt(process.versions.node) <= 20) setFlagsFromString("--interrupt-budget=600000");
`;
/** Most of that garbage dies young, and a larger nursery lets it die there. */
const NURSERY_OPTION = "--max-semi-space-size=32";

/** The environment of a language server. `scratch` is a folder that is removed after it. */
export function serverEnvironment(env: Environment, scratch: string): Environment {
  const script = join(scratch, "flags.cjs");
  writeFileSync(script, FLAGS_SCRIPT);
  return {
    ...env,
    NODE_OPTIONS: `${NURSERY_OPTION} --require ${JSON.stringify(script)} ${env.NODE_OPTIONS ?? ""}`,
    // A server that is killed leaves its temporary files behind.
    TMPDIR: scratch,
    TEMP: scratch,
    // PyPI's wrapper would otherwise ask the network whether it is up to date.
    PYRIGHT_PYTHON_IGNORE_WARNINGS: "1",
  };
}
