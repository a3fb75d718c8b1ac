// Makes the git-ignored virtualenv that the tests, the demo and the benchmarks take their checkers from.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { OLDER_MYPY, olderMypyFolder } from "./older-mypy.ts";
import { PYTHON, REPOSITORY, RUNNERS, VENV_BIN } from "./paths.ts";

const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: REPOSITORY, stdio: "inherit" });
const install = (...args: string[]) =>
  run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...args);

if (!existsSync(PYTHON)) run(process.platform === "win32" ? "python" : "python3", "-m", "venv", ".venv");
install("-r", "requirements-dev.txt");
for (const version of OLDER_MYPY.filter((version) => !existsSync(olderMypyFolder(version)))) {
  install("--target", olderMypyFolder(version), `mypy==${version}`);
}
// uv takes a second for these, where pip takes half a minute.
const uv = join(VENV_BIN, "uv");
run(uv, "venv", "--quiet", "--allow-existing", "--python", PYTHON, RUNNERS);
run(uv, "pip", "install", "--quiet", "--system-certs", "--python", RUNNERS, "-r", "requirements-runners.txt");
