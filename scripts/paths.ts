import { basename, join } from "node:path";

export const REPOSITORY = join(import.meta.dirname, "..");
export const VENV_BIN = join(REPOSITORY, ".venv", process.platform === "win32" ? "Scripts" : "bin");
export const PYTHON = join(VENV_BIN, process.platform === "win32" ? "python.exe" : "python");
export const CLI = join(REPOSITORY, "dist", "cli.js");
/** The virtualenv of requirements-runners.txt. */
export const RUNNERS = join(REPOSITORY, ".venv", "runners");
export const RUNNERS_BIN = join(RUNNERS, basename(VENV_BIN));
