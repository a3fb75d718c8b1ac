import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { PYTHON, RUNNERS_BIN, VENV_BIN } from "../../scripts/paths.ts";
import { loadSettings } from "../../src/config/load.ts";
import { CheckerJudge } from "../../src/judging/open-judge.ts";
import { openProject } from "../../src/project/project.ts";
import { checkerIn, places } from "../checkers/checker-in.ts";
import { makeProject, recordingLog, testEnv } from "../support/project.ts";

const TY = join(VENV_BIN, "ty");
const FILES = {
  ".gitignore": ".tox\n.nox\n__pycache__\n",
  "ty.toml": "",
  // The import keeps ty alive for long enough to be seen.
  "src/shop.py": "import asyncio\n\n\ndef stock() -> int:\n    return asyncio.run(asyncio.sleep(0, 2))\n",
  "tests/test_shop.py": "from shop import stock\n\nstock() + 1\n",
};
const start = FILES["src/shop.py"].indexOf("int");
const MUTANT = [{ file: "src/shop.py", start, end: start + 3, text: "int | None" }];

/** The tools are on the PATH and no checker is. They keep what they make in a temporary home, and fetch nothing. */
function toolEnv() {
  const HOME = makeProject().root;
  return {
    ...Object.fromEntries(Object.entries(testEnv).filter(([name]) => !/^(XDG_|VIRTUAL_ENV$)/.test(name))),
    HOME,
    PATH: [RUNNERS_BIN, "/usr/bin", "/bin"].join(delimiter),
    PIP_NO_INDEX: "1",
    UV_OFFLINE: "1",
    PDM_CHECK_UPDATE: "false",
    VIRTUALENV_NO_SEED: "1",
    VIRTUALENV_NO_PERIODIC_UPDATE: "1",
  };
}

async function judged(files: object, overrides = {}) {
  const { root, git } = makeProject({ ...FILES, ...files }).commit();
  const log = recordingLog();
  const settings = loadSettings({ root, env: toolEnv(), overrides: { jobs: 2, ...overrides } }, log);
  const project = await openProject(settings);
  const judge = new CheckerJudge({ project, settings, log, signal: new AbortController().signal, ownFiles: [] });
  onTestFinished(() => judge.close());
  const answer = await judge.try(MUTANT);
  expect(places(answer)).toEqual(["tests/test_shop.py:3"]);
  expect(git("diff")).toBe("");
  return { by: answer.by, workers: await judge.workers(), said: [...log.infos, ...log.warnings].join("\n") };
}

const NOXFILE = `import nox

@nox.session
def tests(session):
    session.run("pytest")

@nox.session(name="types")
def check_types(session: nox.Session) -> None:
    session.run("${TY}", "check", "src", "tests", *session.posargs, external=True)
`;

// On a busy machine a checker as quick as ty can end between two looks, and the wrapper is then used as it is.
describe.runIf(process.platform === "linux")("with no configuration", { retry: 2 }, () => {
  test.each([
    [
      "tox -e types",
      "tox.ini",
      `[testenv]\ncommands = pytest\n[testenv:types]\nskip_install = true\nallowlist_externals = *\ncommands =\n  ${TY} check {toxinidir}/src {posargs:tests}\n`,
    ],
    ["nox -s types", "noxfile.py", NOXFILE],
    [
      "pre-commit run types --all-files",
      ".pre-commit-config.yaml",
      `repos:\n- repo: local\n  hooks:\n  - {id: types, name: types, entry: ${TY} check, language: system, types: [python], require_serial: true}\n`,
    ],
    [
      "hatch run types:check",
      "hatch.toml",
      `[envs.types]\ndetached = true\nscripts.check = "${TY} check {args:src tests}"\n`,
    ],
    ["make lint", "Makefile", `TY = ${TY}\nlint:\n\t${VENV_BIN}/ruff check -q --select F\n\t@$(TY) check\n`],
  ])("%s is found, and its checker kept alive", async (command, file, text) => {
    const { by, workers, said } = await judged({ [file]: text });
    expect(said).toMatch(new RegExp(`^No test-command is set, so it is taken from .*: ${command}$`, "m"));
    expect({ by, workers }, said).toEqual({ by: "resident", workers: 2 });
  });

  test.each([
    ["copies the source", `cp src/shop.py tests/shop.py\n\t${TY} check tests`, "misses a planted error"],
    ["generates code", `touch src/made.py\n\t${TY} check`, "it writes src/made.py"],
  ])("a wrapper that %s is used as it is, and the log says why", async (_, recipe, why) => {
    const { by, said } = await judged({ Makefile: `types:\n\t${recipe}\n` }, { testCommand: "make types", jobs: 1 });
    expect([by, said]).toEqual(["command", expect.stringContaining(why)]);
  });

  test("callers see the mutant, and not the copy that the wrapper installed", async () => {
    const install = `${PYTHON} -m venv --without-pip .tox/env && cp src/shop.py .tox/env/lib/*/site-packages`;
    const recipe = `${install}\n\t${TY} check src\n\tcd tests && VIRTUAL_ENV=$(CURDIR)/.tox/env ${TY} check --project .`;
    const files = { Makefile: `export VIRTUAL_ENV = $(CURDIR)/.tox/env\ntypes:\n\t${recipe}\n`, "tests/ty.toml": "" };
    expect((await judged(files, { testCommand: "make types" })).said).toContain("is used in its place");
  });
});

test("workers do not share an environment that the command makes anew", async () => {
  const testCommand = `${PYTHON} -m venv --clear --without-pip .nox/types && ${TY} check`;
  const { workers, said } = await judged({}, { testCommand });
  expect([workers, said]).toEqual([1, expect.stringContaining("alters its environment on every run")]);
});

test("uv run --isolated may fill its environment", async () => {
  const { by } = await judged(
    {
      ".gitignore": "uv.lock\n__pycache__\n",
      "pyproject.toml": `[project]\nname = "runner"\nversion = "1"\nscripts.ty = "runner:main"\n[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n`,
      "src/runner/__init__.py": `import os, sys\ndef main():\n    os.execv("${TY}", sys.argv)\n`,
    },
    { testCommand: `${VENV_BIN}/uv run --isolated --python ${PYTHON} ty check`, engine: "command" },
  );
  expect(by).toBe("command");
});

test.each([
  [
    "poetry",
    "pyproject.toml",
    '[tool.poetry]\npackage-mode = false\ngroup.dev.dependencies.other = "*"\n[tool.poetry.dependencies]\nty = "*"\n',
  ],
  [
    "pdm",
    "pyproject.toml",
    '[project]\nname = "shop"\nversion = "1"\n[dependency-groups]\ndev = ["ty>=1"]\n[tool.pdm]\ndistribution = false\n',
  ],
  ["pipenv", "Pipfile", '[dev-packages]\nty = "*"\n'],
])("the checker in the environment of %s is found", async (tool, file, text) => {
  const VIRTUAL_ENV = makeProject().root;
  execFileSync(PYTHON, ["-m", "venv", "--without-pip", VIRTUAL_ENV]);
  symlinkSync(TY, join(VIRTUAL_ENV, "bin/ty"));
  const project = makeProject({ "ty.toml": "", "a.py": "x: int = ''\n", [file]: text });
  const { command, run } = await checkerIn(project, undefined, { env: { ...toolEnv(), VIRTUAL_ENV } });
  expect([command, places(await run())]).toEqual([`${tool} run ty check`, ["a.py:1"]]);
});
