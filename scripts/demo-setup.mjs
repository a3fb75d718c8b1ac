// Installs what the demo needs and lacks. Plain JavaScript, since it runs before anything is installed.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const windows = process.platform === "win32";
const tool = (name) => (windows ? join(".venv", "Scripts", `${name}.exe`) : join(".venv", "bin", name));
const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });

if (!existsSync(join("node_modules", "tsx")))
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
if (!existsSync(tool("mypy"))) {
  const [mypy] = /^mypy==\S+/m.exec(readFileSync("requirements-dev.txt", "utf8"));
  console.log(`Installing ${mypy} into .venv`);
  run(windows ? "python" : "python3", "-m", "venv", ".venv");
  run(tool("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", mypy);
}
