import { chmodSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { REPOSITORY } from "../../../scripts/paths.ts";
import { parseCommand } from "../../../src/checkers/invocation.ts";
import { newErrors } from "../../../src/checkers/new-errors.ts";
import { serverCommand } from "../../../src/checkers/pyright/server-call.ts";
import { makeProject, testEnv } from "../../support/project.ts";
import { checkerIn, places, residentIn } from "../checker-in.ts";

const SHOP = `from typing import Optional

def unused(a: int) -> int:
    return 1

def direct() -> int:
    return 1

def aliased() -> int:
    return 1

def own(a: Optional[int]) -> None:
    local: int = 1
    print(a, local + 1)

def known() -> int:
    return "a known error"

class Reader:
    def __init__(self) -> None:
        self.size = self.measure()

    def measure(self) -> int:
        return 1

    def fileno(self) -> int:
        return 1

    def twice(self) -> int:
        return 1

class Other:
    def twice(self) -> int:
        return 2

alias = aliased
`;
const PROJECT = {
  "pyrightconfig.json": '{"reportUnusedImport": "error"}',
  "src/shop.py": SHOP,
  "src/middle.py": "from shop import Reader as Reader, Other as Other, alias as alias\n",
  "tests/direct.py": "import shop\ndef f() -> int:\n    return shop.direct()\n",
  "tests/both.py": "from middle import Other, Reader\nclass Both(Reader, Other): ...\n",
  "tests/far.py": `import os
from middle import Reader, alias
def through_alias() -> int:
    return alias()
def through_inference(reader: Reader) -> int:
    return reader.size
def through_a_protocol_of_the_library(reader: Reader) -> None:
    os.fsync(reader)
`,
};
const optional = (signature: string) => [`${signature} -> int`, `${signature} -> int | None`];

test("every verdict is the command's, however the change travels, and none affects the next", async () => {
  const project = makeProject(PROJECT);
  const { ask, run, baseline } = await residentIn(project, "pyright", { workers: 2 });
  expect(baseline).toEqual((await run()).errors);
  const cases = [
    [...optional("direct()"), ["tests/direct.py:3"]],
    [...optional("unused(a: int)"), []],
    [...optional("aliased()"), ["tests/far.py:4"]],
    [...optional("measure(self)"), ["tests/far.py:6"]],
    [...optional("fileno(self)"), ["tests/far.py:8"]],
    [...optional("twice(self)"), ["tests/both.py:2"]],
    ["local: int", "local: str", ["src/shop.py:13", "src/shop.py:14"]],
    ["a: Optional[int]", "a: int", ["src/shop.py:1"]],
    ["a: int)", "a: Missing)", ["src/shop.py:3 broken"]],
    ["unused(a: int) -> int:\n    return 1", 'unused(a: int) -> int:\n    return "a known error"', ["src/shop.py:4"]],
  ];
  for (const [index, [from, to, expected]] of cases.entries()) {
    const text = SHOP.replace(from, to);
    const answer = await ask("src/shop.py", text, { worker: index % 2 });
    expect(answer.is === "passed" ? [] : places(answer), to).toEqual(expected);
    project.write({ "src/shop.py": text });
    expect(newErrors((await run()).errors, baseline), to).toHaveLength(expected.length);
  }
  // The disk now holds the last mutant, which the servers must not see.
  expect(await ask("tests/direct.py", PROJECT["tests/direct.py"])).toEqual({ is: "passed" });
});

test("an error that one mutant causes in a file that nobody asks about does not kill the next", async () => {
  const library = "def size() -> int:\n    return 1\nclass Box:\n    def __init__(self, n: int) -> None: ...\n";
  const project = makeProject({
    "a_user.py": "import holder, library\nprint(holder.Holder().n, library.size() + 1)\n",
    "holder.py":
      "import library\nclass Holder:\n    def __init__(self) -> None:\n        self.n = chr(library.size())\n",
    "library.py": library,
  });
  const { ask } = await residentIn(project, "pyright");
  expect(places(await ask("library.py", library.replace("-> int", "-> int | None")))).toEqual(["a_user.py:2"]);
  expect(await ask("library.py", library.replace("n: int", "n: int | None"))).toEqual({ is: "passed" });
});

test("planted errors are found in several files at once, with no look at the functions that hold none", async () => {
  const { ask } = await residentIn(makeProject(PROJECT), "pyright");
  const shop = SHOP.replace("direct() -> int:\n    return 1", 'direct() -> str:\n    return "" + 1')
    .replace("a: Optional[int]", "a: planted")
    .concat("\nlambda: at_end\n");
  const direct = `${PROJECT["tests/direct.py"]}lambda: at_end\n`;
  const texts = new Map(Object.entries({ "src/shop.py": shop, "tests/direct.py": direct }));
  const found = async (errors) => places(await ask("", "", { texts, errors })).map((place) => place.split(" ")[0]);
  const planted = ["src/shop.py:7", "src/shop.py:12", "src/shop.py:38"];
  expect(await found("planted")).toEqual([...planted, "tests/direct.py:4"]);
  expect(await found("edited-files")).toEqual(["src/shop.py:1", ...planted, "tests/direct.py:3", "tests/direct.py:4"]);
});

const WRONG = "x: int = ''\n";

test.each([
  [
    "cd api && pyright",
    {
      "api/pyproject.toml": '[tool.pyright]\ninclude = ["a[1]", "*/deep/**/k*.py"]\nexclude = ["**/skip"]\n',
      ...Object.fromEntries(
        ["a[1]/a.py", "a[1]/skip/b.py", "b/deep/er/k1.py", "b/deep/j.py", "c.py"].map((path) => [`api/${path}`, WRONG]),
      ),
    },
    ["api/a[1]/a.py:1", "api/b/deep/er/k1.py:1"],
  ],
  [
    "pyright --warnings tools",
    { "pyrightconfig.json": '{"include": ["src"]}', "src/a.py": WRONG, "tools/b.py": "import a\na.x == 2\n" },
    ["tools/b.py:2"],
  ],
  [
    "pyright -p strict.json --pythonplatform Windows",
    {
      "strict.json": '{"reportUnusedImport": "error"}',
      "src/lib.py": "",
      "app/a.py": `import lib, sys\nif sys.platform == "win32":\n    ${WRONG}`,
    },
    ["app/a.py:1", "app/a.py:3"],
  ],
  ["python -m basedpyright", { "a.py": "\ufeffimport os\r\n" }, ["a.py:1"]],
])("%s has the same baseline as its resident", async (command, files, expected) => {
  const { baseline, run } = await residentIn(makeProject(files), command);
  expect(places({ errors: baseline })).toEqual(expected);
  expect(baseline).toEqual((await run()).errors);
});

test("basedpyright's warnings kill, and a file that is only imported has no errors of its own", async () => {
  const files = { "lib.py": "def f() -> int:\n    return 1\n", "app.py": "from lib import f\nprint(f())\n" };
  const { ask } = await residentIn(makeProject(files), "basedpyright app.py");
  expect(await ask("lib.py", "def f() -> str:\n    return 1\n")).toEqual({ is: "passed" });
  expect(await ask("app.py", "from lib import f\nf()\n")).toMatchObject({
    errors: [{ code: "reportUnusedCallResult" }],
  });
});

test("a hang is inconclusive, the next question gets a new server, and closing leaves nothing behind", async () => {
  const temporary = makeProject();
  const project = makeProject({ "a.py": "x: int = 1\n", "b.py": "from a import x\ny: int = x\n" });
  vi.stubEnv("TMPDIR", temporary.root);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { ask, close } = await residentIn(project, "pyright", { env: { TMPDIR: temporary.root } });
  const late = await ask("a.py", "import asyncio, email.message\nx: asyncio.Task[int]\n", { timeoutMs: 0 });
  expect(late).toEqual({ is: "inconclusive", why: expect.stringContaining("in time") });
  expect(places(await ask("a.py", "x: str = ''\n"))).toEqual(["b.py:2"]);
  expect(await ask("a.py", "x: str = ''\n", { errors: "edited-files" })).toEqual({ is: "passed" });
  await close();
  expect(await ask("a.py", "")).toMatchObject({ is: "inconclusive" });
  expect([...readdirSync(temporary.root), ...readdirSync(project.root)]).toEqual(["a.py", "b.py"]);
});

test("a worker whose server is still starting is answered by the first, which takes questions in turn", async () => {
  const server = join(REPOSITORY, "node_modules/pyright/langserver.index.js");
  const project = makeProject({
    "a.py": "x: int = 1\n",
    "b.py": "from a import x\ny: int = x\n",
    "bin/pyright": `exec node ${join(REPOSITORY, "node_modules/pyright/index.js")} "$@"`,
    "bin/pyright-langserver": `mkdir first && exec node ${server} "$@"; touch second; sleep 600`,
  });
  for (const name of ["pyright", "pyright-langserver"]) chmodSync(join(project.root, "bin", name), 0o755);
  const env = { PATH: join(project.root, "bin") + delimiter + testEnv.PATH };
  const { ask } = await residentIn(project, "pyright", { workers: 2, env });
  const [killed, survived] = await Promise.all([ask("a.py", "x: str = ''\n"), ask("a.py", "x = 2\n", { worker: 1 })]);
  expect([places(killed), survived]).toEqual([["b.py:2"], { is: "passed" }]);
  await vi.waitFor(() => expect(readdirSync(project.root)).toContain("second"), 60_000);
});

test.each([
  [
    "of another version",
    `exec node ${join(REPOSITORY, "node_modules/pyright/langserver.index.js")} "$@"`,
    /not pyright 1\.0\.0/,
  ],
  ["that dies", "echo out of order >&2; sleep 0.2; exit 1", /out of order/],
])("a server %s is refused with the reason", async (_, script, reason) => {
  const project = makeProject({ "bin/pyright": "echo pyright 1.0.0", "bin/pyright-langserver": script });
  for (const name of ["pyright", "pyright-langserver"]) chmodSync(join(project.root, "bin", name), 0o755);
  const env = { PATH: join(project.root, "bin") + delimiter + testEnv.PATH };
  await expect(residentIn(project, "pyright", { env })).rejects.toThrow(reason);
});

test("basedpyright's baseline file rules a resident out", async () => {
  const { resident } = await checkerIn(
    makeProject({ ".basedpyright/baseline.json": '{"files": {"./a.py": [{}]}}' }),
    "basedpyright",
  );
  expect(resident).toEqual({ whyNot: expect.stringContaining("baseline file") });
});

test.each([
  ["'my env/bin/pyright' src", "'my env/bin/pyright-langserver'"],
  ["uv run --frozen basedpyright", "uv run --frozen basedpyright-langserver"],
  ["python -m pyright", "python -m pyright.langserver"],
  ["uvx pyright@1.1.400", "uvx --from=pyright@1.1.400 pyright-langserver"],
  ["uvx --from pyright==1.1.400 pyright", "uvx --from pyright==1.1.400 pyright-langserver"],
  ["npx pyright", "npx --package=pyright pyright-langserver"],
  ["npm exec -- pyright", "npm exec -- pyright-langserver"],
  ["node node_modules/pyright/index.js", "node node_modules/pyright/langserver.index.js"],
])("the server of %s is %s", (command, server) => {
  expect(serverCommand(parseCommand(command).calls[0], "-m pyright.langserver")).toBe(`${server} --stdio`);
});
