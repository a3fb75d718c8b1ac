// Makes the git-ignored virtualenv that the tests, the demo and the benchmarks take their checkers from.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { PYTHON, REPOSITORY } from "./paths.ts";

const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: REPOSITORY, stdio: "inherit" });

if (!existsSync(PYTHON)) run(process.platform === "win32" ? "python" : "python3", "-m", "venv", ".venv");
run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", "requirements-dev.txt");
