import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { REPOSITORY, VENV_BIN } from "../../../scripts/paths.ts";
import { assetPath } from "../../../src/assets.ts";
import { parseCommand } from "../../../src/checkers/invocation.ts";
import { startMypyResident } from "../../../src/checkers/mypy/resident.ts";
import { makeProject, testEnv } from "../../support/project.ts";

const LIBRARY = "def size() -> int:\n    return 1\n\n\ndef twice() -> int:\n    return size() * 2\n";
const KILLED = LIBRARY.replace("size() -> int", "size() -> int | None");
const SURVIVOR = LIBRARY.replace("twice() -> int", "twice() -> int | None");

async function start(files: Record<string, string>, command: string, env = {}) {
  const project = makeProject(files);
  const stop = new AbortController();
  const launch = { root: project.root, env: { ...testEnv, ...env }, workers: 2, signal: stop.signal };
  const resident = await startMypyResident(parseCommand(command).calls[0], launch);
  onTestFinished(() => resident.close());
  const check = (file: string, text: string, timeoutMs = 60_000) =>
    resident.check({ worker: 0, texts: new Map([[file, text]]), errors: "first", timeoutMs });
  return { project, resident, check, stop };
}

/** A mypy plugin that runs `body` whenever a call of `trap` is checked. */
const trapPlugin = (body: string) => `import os, time
from mypy.plugin import Plugin

class Trap(Plugin):
    def get_function_hook(self, fullname):
        if fullname.endswith(".trap"):
            ${body}

def plugin(version):
    print("noise without a line end", end="", flush=True)
    return Trap
`;

test("checks at once and in turn do not affect each other, and nothing is written", async () => {
  const { project, check } = await start({ "a.py": LIBRARY, "unread.py": "" }, "mypy a.py");
  const answers = await Promise.all([KILLED, SURVIVOR, KILLED, LIBRARY].map((text) => check("a.py", text)));
  expect(answers.map(({ is }) => is)).toEqual(["failed", "passed", "failed", "passed"]);
  expect(answers[0]).toMatchObject({ errors: [{ file: "a.py", line: 6, code: "operator", broken: false }] });
  expect(await check("unread.py", "x: int = ''\n")).toEqual({ is: "passed" });
  expect(readdirSync(project.root)).toEqual(["a.py", "unread.py"]);
  expect(project.read("a.py")).toBe(LIBRARY);
});

test("broken code is told from type errors, and what cannot be vouched for is inconclusive", async () => {
  const { check } = await start({ "a.py": LIBRARY }, "mypy a.py");
  const probes = LIBRARY.replace("size() -> int", "size() -> One").replace("twice() -> int", "twice() -> Two");
  expect(await check("a.py", probes)).toMatchObject({
    errors: [
      { line: 1, message: 'Name "One" is not defined', broken: true },
      { line: 5, message: 'Name "Two" is not defined', broken: true },
    ],
  });
  expect(await check("a.py", `${LIBRARY}\nplanted()\n`)).toMatchObject({ errors: [{ line: 8, broken: true }] });
  expect(await check("a.py", `${LIBRARY}x = = 0\n`)).toMatchObject({ is: "inconclusive" });
  expect(await check("a.py", `import shlex\n${LIBRARY}shlex.quote(1)\n`)).toMatchObject({ errors: [{ line: 8 }] });
});

test("asked about one file, it gives all of that file's errors and no other's", async () => {
  const caller = "from a import twice\n\nx: int = twice()\n";
  const { resident } = await start({ "a.py": LIBRARY, "b.py": caller }, "mypy a.py b.py");
  const alone = (text: string) =>
    resident.check({ worker: 0, texts: new Map([["a.py", text]]), timeoutMs: 60_000, errors: "edited-files" });
  expect(await alone(SURVIVOR)).toEqual({ is: "passed" });
  expect(await alone(LIBRARY.replaceAll("-> int", "-> None"))).toMatchObject({
    errors: [{ line: 2 }, { line: 6 }, { line: 6 }, { line: 6 }],
  });
});

test("the baseline holds the known errors, which a mutant is not blamed for", async () => {
  const known = "def size() -> int:\n    x: int = ''\n    return 1\n";
  const { resident, check } = await start({ "a.py": known }, "mypy --pretty a.py");
  expect(resident.baseline).toMatchObject([{ file: "a.py", line: 2, code: "assignment" }]);
  expect(await check("a.py", known.replace("-> int", "-> int | None"))).toEqual({ is: "passed" });
  expect(await check("a.py", known.replace("-> int", "-> str"))).toMatchObject({ errors: [{ code: "return-value" }] });
});

test("a file with a BOM, CRLF, tabs and a form feed is judged like a clean one", async () => {
  const saved = (text: string) => `\uFEFF# é\f\n${text.replaceAll("    ", "\t")}`.replaceAll("\n", "\r\n");
  const { check } = await start({ "a.py": saved(LIBRARY) }, "mypy a.py");
  expect(await check("a.py", saved(KILLED))).toMatchObject({ errors: [{ line: 7, code: "operator" }] });
  expect(await check("a.py", saved(SURVIVOR))).toEqual({ is: "passed" });
});

test("a file whose errors are hidden still kills through its users", async () => {
  const files = { "a.py": LIBRARY, "b.py": "import a\nx: int = a.twice()\n" };
  const { check } = await start(files, "mypy --follow-imports=silent b.py");
  expect(await check("a.py", KILLED)).toEqual({ is: "passed" });
  expect(await check("a.py", SURVIVOR)).toMatchObject({ errors: [{ file: "b.py" }] });
});

test.each([
  ["a path", `"${VENV_BIN}/mypy" src`, "src/a.py"],
  ["an isolated interpreter", "python -I -m mypy src/*.py", "src/a.py"],
  ["uv run", "uv run --no-project --offline --no-cache mypy src", "src/a.py"],
  ["another folder, with variables", 'cd src && export NAME=a && MYPYPATH=. mypy -m "$NAME"', "src/a.py"],
])("mypy started through %s is kept alive, and leaves no bytecode", async (_, command, file) => {
  const { check } = await start({ [file]: LIBRARY }, command, { VIRTUAL_ENV: join(REPOSITORY, ".venv") });
  expect(await check(file, KILLED)).toMatchObject({ errors: [{ file }] });
  expect(existsSync(join(assetPath("mypy_resident"), "__pycache__"))).toBe(false);
});

test("a class that a plugin builds is judged through its fields and its methods", async () => {
  const model = `from pydantic import BaseModel\n\nclass User(BaseModel):\n    age: int | None\n    def next(self) -> int: return 1\n`;
  const files = {
    "mypy.ini": "[mypy]\nplugins = pydantic.mypy\n[pydantic-mypy]\ninit_typed = True\n",
    "a.py": model,
    "b.py": "import a\nclass Admin(a.User): ...\nx: int = Admin(age=None).next()\n",
  };
  const { check } = await start(files, "mypy b.py");
  expect(await check("a.py", model.replace("int | None", "int"))).toMatchObject({ errors: [{ code: "arg-type" }] });
  expect(await check("a.py", model.replace("-> int", "-> str | int"))).toMatchObject({
    errors: [{ code: "assignment" }],
  });
  expect(await check("a.py", model.replace("int | None", "str | None"))).toEqual({ is: "passed" });
});

test("the user's modules may have the helper's names", async () => {
  const plugin = "from project import Plugin\n\ndef plugin(version):\n    return Plugin\n";
  const files = {
    "mypy.ini": "[mypy]\nfiles = units.py\nplugins = server\n",
    "server.py": plugin,
    "project.py": "from mypy.plugin import Plugin\n",
    "units.py": LIBRARY,
  };
  const { project, check } = await start(files, "python -m mypy");
  expect((await check("units.py", KILLED)).is).toBe("failed");
  expect(readdirSync(project.root).sort()).toEqual(Object.keys(files).sort());
});

test.each([
  ["raises", "raise RuntimeError('boom')", 60_000, "mypy stopped: RuntimeError: boom"],
  ["dies", "os._exit(1)", 60_000, "mypy died"],
  ["hangs", "time.sleep(600)", 1000, "mypy ran out of time"],
])("a check in which mypy %s is inconclusive, and the next one is sound", async (_, body, timeoutMs, why) => {
  const source = `def trap() -> None: ...\n${LIBRARY}`;
  const files = { "mypy.ini": "[mypy]\nplugins = trap.py\n", "trap.py": trapPlugin(body), "a.py": source };
  const { check } = await start(files, "mypy a.py");
  expect(await check("a.py", source.replace("return 1", "trap(); return 1"), timeoutMs)).toEqual({
    is: "inconclusive",
    why,
  });
  expect((await check("a.py", source.replace("size() -> int", "size() -> int | None"))).is).toBe("failed");
});

test("the signal ends the helper, and later checks are inconclusive", async () => {
  const plugin =
    "import os\nfrom mypy.plugin import Plugin\nopen('pid', 'w').write(str(os.getpid()))\nplugin = lambda _: Plugin\n";
  const files = { "mypy.ini": "[mypy]\nplugins = pid.py\n", "pid.py": plugin, "a.py": LIBRARY };
  const { project, resident, check, stop } = await start(files, "exec mypy a.py");
  const pid = Number(readFileSync(join(project.root, "pid"), "utf8"));
  stop.abort();
  await resident.close();
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  expect((await check("a.py", KILLED)).is).toBe("inconclusive");
});

test.each([
  ["mypy is missing", "no-such-folder/mypy a.py", /not found|No such file/],
  ["a flag is unknown", "mypy --no-such-flag a.py", /unrecognized arguments: --no-such-flag/],
  ["a file has a syntax error", "mypy bad.py", /bad\.py:1: error/],
  ["a file is shadowed", "mypy --shadow-file a.py bad.py a.py", /keep it from checking the files as they are/],
])("where %s, starting fails with the reason", async (_, command, reason) => {
  await expect(start({ "a.py": LIBRARY, "bad.py": "x = = 0\n" }, command)).rejects.toThrow(reason);
});
