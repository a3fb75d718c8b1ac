// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the variables of shells and workflows
import { join } from "node:path";
import { expect, test } from "vitest";
import { whyUnpredictable } from "../../src/checkers/wrappers.ts";
import { makeProject } from "../support/project.ts";
import { checkerIn } from "./checker-in.ts";

/** The default check, where only these programs are on the PATH. */
async function checkOf(files: object, programs = "tox nox pre-commit make hatch uv poetry") {
  const tools = makeProject(Object.fromEntries(programs.split(" ").map((name) => [`bin/${name}`, ""])));
  const project = makeProject({ "src/a.py": "", ...files });
  return checkerIn(project, undefined, { env: { PATH: join(tools.root, "bin") } });
}
const commandOf = async (files: object, programs?: string) => (await checkOf(files, programs)).command;

const TOX = { "tox.ini": "[testenv:types]\r\ncommands =\r\n  # first\r\n  {envpython} -m mypy \\\r\n    src\r\n" };
const NOX = { "noxfile.py": "@nox.session(\n  python='3.13',\n)\ndef mypy(s):\n  s.run(\n    'mypy', 'src'\n  )\n" };
const PYRIGHT = { "tox.ini": "[testenv:types]\ncommands = pyright\n", "pyrightconfig.json": "{}" };
const hook = (more = "") => ({
  ".pre-commit-config.yaml": `repos:\n- repo: mirrors-mypy\n  hooks:\n  - id: ruff\n  - {id: mypy, ${more}}\n`,
});
const UV = {
  "uv.lock": "",
  "pyproject.toml": '[dependency-groups]\ndev = ["mypy-extensions"]\ntyping = ["mypy>=1"]\n',
};
const workflow = (run: string, more = "") => ({
  ".github/workflows/ci.yml": `jobs:\n  check:\n    steps:\n    - uses: a/b@v1\n    - {run: ${JSON.stringify(run)}, ${more}}\n`,
});
const SCRIPT = {
  "scripts/check":
    '#!/bin/sh -e\nexport BIN=""\nif [ -d venv ]; then\n  BIN=venv/bin/\nfi\nALL="src tests"\n${BIN}mypy $ALL\nuv lock\n',
};

test.each([
  ["venv/bin/mypy src", { ...TOX, "venv/pyvenv.cfg": "", "venv/bin/mypy": "" }],
  [".venv/bin/mypy src", { ...TOX, ".venv/bin/mypy": "" }],
  ["tox -e types", { ...TOX, ...UV }],
  ["tox -e mypy", { "setup.cfg": "[testenv]\ncommands =\n  !mypy: pytest\n  mypy: mypy src\n" }],
  ["tox -e typing", { "pyproject.toml": '[tool.tox.env.typing]\ncommands = [["pyright", {replace = "posargs"}]]\n' }],
  ["tox -e types", { "tox.ini": `${TOX["tox.ini"]}[testenv:lint]\ncommands =\n  flake8\n  mypy .\n` }],
  ["nox -s mypy", NOX],
  ["nox -s mypy", { ...NOX, ...PYRIGHT, "mypy.ini": "[mypy]\n" }],
  ["tox -e types", { ...NOX, ...PYRIGHT, "mypy.ini": "[mypy]\nignore_errors = True\n" }],
  ["pre-commit run mypy --all-files", hook()],
  ["pre-commit run mypy --all-files --hook-stage manual", hook("stages: [manual]")],
  ["tox -e types", { ...TOX, ...hook("language: system, entry: mypy"), Makefile: "types:\n\tmypy src\n" }],
  ["make types", { Makefile: "RUN := uv run\nall: types\n\ntypes: ## Checks\n\t@echo hello\n\t$(RUN) mypy\n" }],
  ["hatch run types:mypy src", { "pyproject.toml": '[tool.hatch.envs.types]\nextra-dependencies = ["mypy"]\n' }],
  ["uv run --frozen --group typing mypy src", UV],
  ["uv run --frozen --isolated --group typing mypy src", { ...UV, ".venv/pyvenv.cfg": "" }],
  ["uv run mypy src tests", workflow("uv run mypy --version\nuv run mypy src tests")],
  ["uv run --frozen --group typing mypy src tests", { ...UV, ...workflow("uv run mypy src tests") }],
  ["mypy src", workflow(`cat <<END\n"${"`date` ".repeat(50)}\nEND`)],
  ["mypy src", workflow("uv run mypy .", "working-directory: api")],
  ["mypy src", workflow("uv run mypy ${{ matrix.package }}")],
  ["mypy src", { "tox.ini": "[testenv]\ncommands = pytest\n", ".pre-commit-config.yaml": "{" }],
])("the project's own check is %s", async (command, files) => {
  expect(await commandOf(files)).toBe(command);
});

const HATCH_HOOK = { ...hook(), "hatch.toml": '[envs.typing.scripts]\ntest = "pre-commit run --all-files mypy"\n' };

test.each([
  ["uvx nox -s mypy", "uvx", { ...NOX, ...workflow('uvx nox -s "${{ matrix.session }}"') }],
  ["uv run noxfile.py -s mypy", "uv", { ...NOX, ...workflow("uv run noxfile.py -s tests") }],
  ["uv run --group tox tox -e types", "uv", { ...TOX, ...workflow("uv run --group tox tox run") }],
  ["nox -s mypy", "uvx nox", { ...NOX, ...workflow("uvx nox") }],
  ["hatch run typing:test", "hatch", HATCH_HOOK],
  ["pre-commit run mypy --all-files", "hatch pre-commit", HATCH_HOOK],
])("it is %s where the PATH has %s", async (command, programs, files) => {
  expect(await commandOf(files, programs)).toBe(command);
});

test.each([
  ["mypy src tests", SCRIPT],
  ["tox -e types", TOX],
  [undefined, workflow("mypy src")],
])("beside an installed checker, the line to paste and the command to fall back on are %s", async (own, files) => {
  const { command, fallback, infos } = await checkOf(files, "mypy tox");
  expect([command, fallback?.command, /test-command = "(.*?)"/.exec(infos.join())?.[1]]).toEqual([
    "mypy src",
    own,
    own,
  ]);
});

test.each([
  [NOX, "uvx", /"nox -s mypy" .*install nox first/],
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
