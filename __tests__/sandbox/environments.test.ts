import { execFileSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { VENV_BIN } from "../../scripts/paths.ts";
import { makeProject, testEnv } from "../support/project.ts";
import { config, type Project, SHOP, SHOP_VERDICTS, shop, verdicts, warmed } from "../support/shop.ts";

const PYTHON = join(VENV_BIN, "python");
const sitePackagesOf = (python: string) =>
  execFileSync(python, ["-c", "import site; print(site.getsitepackages()[0])"], { encoding: "utf8" }).trim();

/** A virtualenv of its own that borrows our mypy, and holds what `pip install -e` writes for each of `editable`. */
function makeVirtualenv(folder: string, editable: string[] = []) {
  execFileSync(PYTHON, ["-m", "venv", "--without-pip", folder]);
  const python = join(folder, "bin/python");
  writeFileSync(join(sitePackagesOf(python), "paths.pth"), [sitePackagesOf(PYTHON), ...editable, ""].join("\n"));
  writeFileSync(join(folder, "bin/mypy"), `#!${python}\nfrom mypy.__main__ import console_entry\nconsole_entry()\n`, {
    mode: 0o755,
  });
  return { VIRTUAL_ENV: folder, PATH: [join(folder, "bin"), testEnv.PATH].join(delimiter) };
}

async function expectAtOneAndTwoJobs(project: Project, expected: string[], env = {}) {
  for (const jobs of ["1", "2"]) {
    const { exitCode, all } = await project.cli(["run", "--engine", "command", "--jobs", jobs], env);
    expect(exitCode, all).toBe(0);
    expect(verdicts(project)).toEqual(expected);
  }
}

function snapshotOf(folder: string) {
  return readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);
}

test(".venv/bin/mypy runs from an ignored .venv", async () => {
  const project = warmed(shop(".venv/bin/mypy src", "", { ".gitignore": ".venv/\n" }));
  makeVirtualenv(join(project.root, ".venv"));
  await expectAtOneAndTwoJobs(project, SHOP_VERDICTS);
});

test("uv run uses the project's .venv, and never alters it", async () => {
  // Syncing would fail, since this dependency is nowhere and uv is offline.
  const pyproject = '[project]\nname = "shop"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ["absent"]\n';
  const project = warmed(shop("uv run mypy src", "", { ".gitignore": ".venv/\n", "pyproject.toml": pyproject }));
  const venv = join(project.root, ".venv");
  makeVirtualenv(venv);
  const before = snapshotOf(venv);
  await expectAtOneAndTwoJobs(project, SHOP_VERDICTS, { UV_OFFLINE: "1" });
  expect(snapshotOf(venv)).toEqual(before);
  expect(project.git("status", "--porcelain")).toBe("");
});

test("in an activated virtualenv with an editable install, a caller in tests/ sees the mutant", async () => {
  const project = warmed(
    makeProject({
      "src/shop/__init__.py": SHOP,
      "src/shop/py.typed": "",
      "tests/test_shop.py": "from shop import stock\n\nstock() + 1\n",
      // The second call finds the package only through the install.
      ...config("mypy src && mypy tests"),
    }).commit(),
  );
  const env = makeVirtualenv(join(makeProject().root, "env"), [join(project.root, "src")]);
  await expectAtOneAndTwoJobs(project, [...SHOP_VERDICTS.slice(0, 2), "5 int | None killed"], env);
});

test("pyright with venv configured sees the mutant through an editable install of a workspace member", async () => {
  const project = makeProject({
    ".gitignore": ".venv/\n",
    "pyrightconfig.json": '{"venvPath": ".", "venv": ".venv", "include": ["member", "tests"]}',
    "member/src/shop/__init__.py": "def stock() -> int:\n    return 2\n",
    "tests/test_shop.py": "from shop import stock\n\ntotal = stock() + 1\n",
    ...config("pyright", 'module-path = "member"'),
  }).commit();
  const venv = join(project.root, ".venv");
  makeVirtualenv(venv, [join(project.root, "member/src")]);
  const before = snapshotOf(venv);
  await project.cli(["run", "--engine", "command", "--jobs", "2"]);
  expect(verdicts(project)).toEqual(["1 int | None killed"]);
  expect(snapshotOf(venv)).toEqual(before);
});

test("cd backend && ... runs in the worker's backend", async () => {
  const files = { "backend/shop.py": SHOP, ...config("cd backend && mypy .", 'module-path = "backend"') };
  const project = warmed(makeProject(files).commit(), "backend/.mypy_cache");
  await expectAtOneAndTwoJobs(project, SHOP_VERDICTS);
  expect(project.results().mutants[0].errors[0].file).toBe("backend/shop.py");
});

function addSubmodule(project: Project, source: Project, path: string) {
  project.git("-c", "protocol.file.allow=always", "submodule", "add", source.root, path);
  return project.commit();
}

test("a submodule's code is there for the workers", async () => {
  const library = makeProject({ "base.py": "BASE = 1\n" }).commit();
  const project = shop("ty check src", "", { "src/use.py": "from vendor.base import BASE\n" });
  await expectAtOneAndTwoJobs(addSubmodule(project, library, "vendor"), SHOP_VERDICTS);
});

test("a project that is itself a submodule gets worktrees", async () => {
  const outer = addSubmodule(makeProject().commit(), shop(), "inner");
  await outer.cli(["-C", "inner", "run", "--jobs", "2", "--results", "../.typemut/results.json"]);
  expect(verdicts(outer)).toEqual(SHOP_VERDICTS);
});

test("a checkout that another user owns is judged", async () => {
  const project = shop();
  // Only root can give files away; for everybody else, git has a switch that makes it believe so.
  if (process.getuid?.() === 0) execFileSync("chown", ["-R", "12345", project.root]);
  await expectAtOneAndTwoJobs(project, SHOP_VERDICTS, { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" });
});
