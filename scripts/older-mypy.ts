import { join } from "node:path";
import { REPOSITORY } from "./paths.ts";

/** The resident mypy leans on internals, so its tests also run on these. */
export const OLDER_MYPY = ["1.10.1", "1.20.0"];

/** With this on PYTHONPATH, the virtualenv's Python finds that release first. */
export const olderMypyFolder = (version: string) => join(REPOSITORY, ".venv", `mypy-${version}`);
