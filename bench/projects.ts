// The pinned projects and programs of `npm run bench`, fetched once into the git-ignored .bench/.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stringify } from "smol-toml";
import { git } from "../__tests__/support/github/repository.ts";
import { PYTHON, REPOSITORY } from "../scripts/paths.ts";

export const BENCH = join(REPOSITORY, ".bench");
export const PEER = join(BENCH, "peer", "bin", "typemut");

/** mypy, and what the projects that it checks import. The peer has its own environment, since it installs click and rich. */
const CHECKER_PACKAGES = `mypy==2.5.0 attrs markdown-it-py pygments filelock lxml psutil pytest tomli types-psutil
  types-setuptools`.split(/\s+/);

/** In an environment of its own too, since Flask installs click. */
export const MYPY_WITH_FLASK = join(BENCH, "flask", "bin", "mypy");

export const benchEnv = {
  ...process.env,
  PATH: [join(REPOSITORY, "node_modules", ".bin"), join(BENCH, "checker", "bin"), process.env.PATH].join(delimiter),
};

export interface Sample {
  readonly project: keyof typeof VERSIONS;
  readonly folder: string;
  /** The files of `folder` to mutate, without `.py`. The checker still checks the whole project. */
  readonly modules: readonly string[];
  readonly command: string;
  readonly allowsErrors?: boolean;
  /** Lines on which pyright reports an error, by file of `folder`. The peer needs a passing baseline. */
  readonly pyrightErrors?: Readonly<Record<string, readonly number[]>>;
}

const VERSIONS = { click: "8.5.1", rich: "15.0.0", mypy: "2.5.0", pymongo: "4.20.3", flask_sqlalchemy: "3.1.1" };

const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: BENCH, stdio: "inherit" });
const pip = (python: string, ...args: string[]) =>
  run(python, "-m", "pip", "--quiet", "--disable-pip-version-check", ...args);
const archiveOf = (project: Sample["project"]) => join(BENCH, `${project}-${VERSIONS[project]}.tar.gz`);

export function setUp(): void {
  mkdirSync(BENCH, { recursive: true });
  makeEnvironment("peer", "typemut", ["typemut==0.4.0"]);
  makeEnvironment("checker", "mypy", CHECKER_PACKAGES);
  makeEnvironment("flask", "mypy", ["mypy==2.5.0", "flask==3.1.3", "sqlalchemy==2.1.10"]);
  for (const project of Object.keys(VERSIONS) as Sample["project"][]) {
    if (existsSync(archiveOf(project))) continue;
    pip(PYTHON, "download", "--no-deps", "--no-binary", project, `${project}==${VERSIONS[project]}`);
  }
}

/** The folder of a package from PyPI whose name is that of its module. */
export function installedPackage(name: string, version: string): string {
  const target = join(BENCH, "packages", `${name}-${version}`);
  if (!existsSync(target))
    pip(PYTHON, "install", "--no-deps", "--no-compile", "--target", target, `${name}==${version}`);
  return join(target, name);
}

function makeEnvironment(name: string, program: string, packages: readonly string[]): void {
  if (existsSync(join(BENCH, name, "bin", program))) return;
  run(PYTHON, "-m", "venv", name);
  pip(join(BENCH, name, "bin", "python"), "install", ...packages);
}

/** A new repository of the project with no cache, configured alike for both tools. It replaces any of that name. */
export function freshCopy(name: string, sample: Sample): string {
  const { project, folder, modules, command, allowsErrors, pyrightErrors = {} } = sample;
  const root = join(BENCH, "runs", name);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  run("tar", "-xzf", archiveOf(project), "--strip-components=1", "-C", root);
  for (const [file, lines] of Object.entries(pyrightErrors)) silence(join(root, folder, file), lines);
  const excluded = readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !modules.some((module) => entry.name === `${module}.py`))
    .map((entry) => `${folder}/${entry.name}${entry.isDirectory() ? "/*" : ""}`);
  const typemut = { "module-path": folder, "test-command": command, "excluded-modules": excluded, timeout: 600 };
  const ownKeys = allowsErrors ? { "allow-baseline-errors": true } : {};
  writeFileSync(join(root, "typemut.toml"), stringify({ typemut: { ...typemut, ...ownKeys } }));
  writeFileSync(join(root, ".gitignore"), "typemut.sqlite*\n.mypy_cache/\n__pycache__/\n");
  git(root, "init", "--quiet", "--initial-branch=main");
  git(root, "add", "--all");
  git(root, "commit", "--quiet", "--message", `${project} ${VERSIONS[project]}`);
  return root;
}

function silence(path: string, numbers: readonly number[]): void {
  const lines = readFileSync(path, "utf8").split("\n");
  for (const number of numbers) lines[number - 1] += "  # pyright: ignore";
  writeFileSync(path, lines.join("\n"));
}
