import { join } from "node:path";
import { shippedPath } from "../../assets.ts";
import type { Environment } from "../../system/processes.ts";

/** Scripts that set the flags of V8 which NODE_OPTIONS refuses. They change no answer, only time and memory. */
export const FLAGS_FOLDER = "src/checkers/pyright/node_flags";

/** Most of a server's garbage dies young, and a larger nursery lets it die there. */
const NURSERY_OPTION = "--max-semi-space-size=32";

const preload = (script: string) => `--require ${JSON.stringify(join(shippedPath(FLAGS_FOLDER), script))}`;

export function commandEnvironment(env: Environment): Environment {
  return { ...env, NODE_OPTIONS: `${preload("tiering.cjs")} ${env.NODE_OPTIONS ?? ""}` };
}

/** The environment of a language server. `scratch` is a folder that is removed after it. */
export function serverEnvironment(env: Environment, scratch: string): Environment {
  return {
    ...env,
    NODE_OPTIONS: `${NURSERY_OPTION} ${preload("heap.cjs")} ${commandEnvironment(env).NODE_OPTIONS}`,
    // A server that is killed leaves its temporary files behind.
    TMPDIR: scratch,
    TEMP: scratch,
    // PyPI's wrapper would otherwise ask the network whether it is up to date.
    PYRIGHT_PYTHON_IGNORE_WARNINGS: "1",
  };
}
