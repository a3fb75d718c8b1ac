// Makes the git-ignored virtualenv that the tests, the demo and the benchmarks take their checkers from.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { OLDER_MYPY, olderMypyFolder } from "./older-mypy.ts";
import { PYTHON, REPOSITORY, RUNNERS, VENV_BIN } from "./paths.ts";

const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: REPOSITORY, stdio: "inherit" });
const uv = join(VENV_BIN, "uv");
const install = (python: string, ...args: string[]) =>
  run(uv, "pip", "install", "--quiet", "--system-certs", "--compile-bytecode", "--python", python, ...args);

if (!existsSync(PYTHON)) run(process.platform === "win32" ? "python" : "python3", "-m", "venv", ".venv");
// It installs the rest in a fraction of pip's time.
run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "requirements-dev.txt", "uv");
install(PYTHON, "-r", "requirements-dev.txt");
for (const version of OLDER_MYPY.filter((version) => !existsSync(olderMypyFolder(version)))) {
  install(PYTHON, "--target", olderMypyFolder(version), `mypy==${version}`);
}
run(uv, "venv", "--quiet", "--allow-existing", "--python", PYTHON, RUNNERS);
install(RUNNERS, "-r", "requirements-runners.txt");
