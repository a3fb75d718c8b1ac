import { join } from "node:path";
import { expect, test } from "vitest";
import { whyUnpredictable } from "../../src/checkers/wrappers.ts";
import { makeProject } from "../support/project.ts";
import { checkerIn } from "./checker-in.ts";

/** The default command, where only these programs are on the PATH. */
async function commandOf(files: object, programs = "tox nox pre-commit make hatch uv poetry") {
  const tools = makeProject(Object.fromEntries(programs.split(" ").map((name) => [`bin/${name}`, ""])));
  const project = makeProject({ "src/a.py": "", ...files });
  return (await checkerIn(project, undefined, { env: { PATH: join(tools.root, "bin") } })).command;
}

const TOX = { "tox.ini": "[testenv:types]\r\ncommands =\r\n  # first\r\n  {envpython} -m mypy \\\r\n    src\r\n" };
const NOX = { "noxfile.py": "@nox.session(\n  python='3.13',\n)\ndef mypy(s):\n  s.run(\n    'mypy', 'src'\n  )\n" };
const hook = (more = "") => ({
  ".pre-commit-config.yaml": `repos:\n- repo: mirrors-mypy\n  hooks:\n  - id: ruff\n  - {id: mypy, ${more}}\n`,
});
const UV = {
  "uv.lock": "",
  "pyproject.toml": '[dependency-groups]\ndev = ["mypy-extensions"]\ntyping = ["mypy>=1"]\n',
};

test.each([
  ["venv/bin/mypy src", { ...TOX, "venv/pyvenv.cfg": "", "venv/bin/mypy": "" }],
  [".venv/bin/mypy src", { ...TOX, ".venv/bin/mypy": "" }],
  ["tox -e types", { ...TOX, ...UV }],
  ["tox -e mypy", { "setup.cfg": "[testenv]\ncommands =\n  !mypy: pytest\n  mypy: mypy src\n" }],
  ["tox -e typing", { "pyproject.toml": '[tool.tox.env.typing]\ncommands = [["pyright", {replace = "posargs"}]]\n' }],
  ["tox -e types", { "tox.ini": `${TOX["tox.ini"]}[testenv:lint]\ncommands =\n  flake8\n  mypy .\n` }],
  ["nox -s mypy", NOX],
  ["pre-commit run mypy --all-files", hook()],
  ["pre-commit run mypy --all-files --hook-stage manual", hook("stages: [manual]")],
  ["tox -e types", { ...TOX, ...hook("language: system, entry: mypy"), Makefile: "types:\n\tmypy src\n" }],
  ["make types", { Makefile: "RUN := uv run\nall: types\n\ntypes: ## Checks\n\t@echo hello\n\t$(RUN) mypy\n" }],
  ["hatch run types:mypy src", { "pyproject.toml": '[tool.hatch.envs.types]\nextra-dependencies = ["mypy"]\n' }],
  ["uv run --frozen --group typing mypy src", UV],
  ["uv run --frozen --isolated --group typing mypy src", { ...UV, ".venv/pyvenv.cfg": "" }],
  ["mypy src", { "tox.ini": "[testenv]\ncommands = pytest\n", ".pre-commit-config.yaml": "{" }],
])("the project's own check is %s", async (command, files) => {
  expect(await commandOf(files)).toBe(command);
});

test.each([
  [{ ...TOX, ...NOX }, "tox nox", /unclear.*\n {2}test-command = "tox -e types" .*\n {2}test-command = "nox -s mypy" /],
  [TOX, "make", /test-command = "tox -e types" {2}# .*install tox first/],
  [{ Makefile: "lint:\n\truff check --fix\n\tuv run mypy\n" }, "make uv", /"make lint" .*more than checks/],
])("where no check is clearly the one, the candidates are lines to paste", async (files, programs, message) => {
  await expect(commandOf(files, programs)).rejects.toThrow(message);
});

test.each([
  ["make types", false],
  ["python -m tox -e types", false],
  [".venv/bin/nox -f logic.py", false],
  ["./plain.sh", false],
  ["bash -e branching.sh", true],
  ["python logic.py", true],
  ["./logic.py", true],
  ["make types | tee log", true],
])("whether %s may act otherwise on a mutant: %s", (command, expected) => {
  const { root } = makeProject({
    ".venv/bin/nox": "#!/usr/bin/python\n",
    "plain.sh": "#!/bin/sh\nset -e\nruff check\nmypy src\n",
    "branching.sh": "if git diff --quiet; then mypy src; fi\n",
    "logic.py": "#!/usr/bin/env python\n",
  });
  expect(whyUnpredictable(command, root) !== undefined).toBe(expected);
});
