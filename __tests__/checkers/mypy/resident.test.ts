import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PADDING } from "../../../bench/agreement/generate.ts";
import { OLDER_MYPY, olderMypyFolder } from "../../../scripts/older-mypy.ts";
import { REPOSITORY, VENV_BIN } from "../../../scripts/paths.ts";
import { shippedPath } from "../../../src/assets.ts";
import { parseCommand } from "../../../src/checkers/invocation.ts";
import { HELPER_FOLDER } from "../../../src/checkers/mypy/helper.ts";
import { isUntested, startMypyResident } from "../../../src/checkers/mypy/resident.ts";
import { makeProject, testEnv } from "../../support/project.ts";
import { places } from "../checker-in.ts";

const LIBRARY = `def size() -> int:\n    return 1\n\n\ndef twice() -> int:\n    return size() * 2\n${PADDING}`;
const KILLED = LIBRARY.replace("size() -> int", "size() -> int | None");
const SURVIVOR = LIBRARY.replace("twice() -> int", "twice() -> int | None");

async function start(files: Record<string, string>, command: string, env = {}) {
  const project = makeProject(files);
  const stop = new AbortController();
  const restarts: string[] = [];
  const onRestart = (why: string) => restarts.push(why);
  const launch = { root: project.root, env: { ...testEnv, ...env }, workers: 2, signal: stop.signal, onRestart };
  const resident = await startMypyResident(parseCommand(command).calls[0], launch);
  onTestFinished(() => resident.close());
  const ask = (texts: Record<string, string>, errors, timeoutMs = 60_000) =>
    resident.check({ worker: 0, texts: new Map(Object.entries(texts)), errors, timeoutMs });
  const check = (file: string, text: string, timeoutMs?: number) => ask({ [file]: text }, "first", timeoutMs);
  return { project, resident, ask, check, stop, restarts };
}

/** A mypy plugin that misbehaves whenever a call of one of these functions is checked. */
const TRAPS = `import os, time
from mypy.plugin import Plugin

class Trap(Plugin):
    def get_function_hook(self, fullname):
        if fullname == "a.raises": raise RuntimeError("boom")
        if fullname == "a.dies": os._exit(1)
        if fullname == "a.hangs": time.sleep(600)
        if fullname == "a.ends_the_helper": os.kill(HELPER, 9); time.sleep(600)

HELPER = os.getpid()

def plugin(version):
    print("noise without a line end", end="", flush=True)
    open("pid", "w").write(str(HELPER))
    return Trap
`;
const TRAPPED = ["raises", "dies", "hangs", "ends_the_helper"].map((name) => `def ${name}() -> None: ...\n`).join("");
const withTraps = { "mypy.ini": "[mypy]\nplugins = trap.py\n", "trap.py": TRAPS, "a.py": TRAPPED + LIBRARY };
const calling = (name: string) => TRAPPED + LIBRARY.replace("return 1", `${name}(); return 1`);

test("checks do not affect each other, broken code is told from type errors, and nothing is written", async () => {
  const { project, ask, check } = await start({ "a.py": LIBRARY, "unread.py": "" }, "mypy a.py");
  const answers = await Promise.all([KILLED, SURVIVOR, KILLED, LIBRARY].map((text) => check("a.py", text)));
  expect(answers.map(({ is }) => is)).toEqual(["failed", "passed", "failed", "passed"]);
  expect(answers[0]).toMatchObject({ errors: [{ file: "a.py", line: 6, code: "operator", broken: false }] });
  expect(await check("unread.py", "x: int = ''\n")).toEqual({ is: "passed" });
  const unread = { "unread.py": "x: int = ''\n" };
  expect(places(await ask({ ...unread, "a.py": KILLED }, "all"))).toEqual(["a.py:6"]);
  expect(await ask({ ...unread, "a.py": `import unread\n${LIBRARY}` }, "all")).toMatchObject({ is: "inconclusive" });

  const unknown = LIBRARY.replace("size() -> int", "size() -> One").replace("twice() -> int", "twice() -> Two");
  expect(places(await check("a.py", unknown))).toEqual(["a.py:1 broken", "a.py:5 broken"]);
  expect(await check("a.py", `${LIBRARY}x = = 0\n`)).toMatchObject({ is: "inconclusive" });
  expect(places(await check("a.py", `import shlex\n${LIBRARY}shlex.quote(1)\n`))).toEqual(["a.py:9"]);
  expect(readdirSync(project.root)).toEqual(["a.py", "unread.py"]);
  expect(project.read("a.py")).toBe(LIBRARY);
});

test.each([undefined, ...OLDER_MYPY])(
  "a fork that answers again keeps nothing of the last edit (mypy %s)",
  async (old) => {
    const source = `import functools
LIMIT: int = 1
def size() -> int:
    return 1
@functools.lru_cache
def cached() -> int:
    return 1
class Box:
    def __init__(self, n: int) -> None:
        self.n = n
KEPT = size()
def use(box: Box, rest: list[int]) -> int:
    return box.n + KEPT + LIMIT + size() + cached()
${PADDING}`;
    const withPid = TRAPS.replace(
      'if fullname == "a.raises"',
      'open("pids", "a").write(f"{os.getpid()} ")\n        $&',
    );
    const env = { PYTHONPATH: old && olderMypyFolder(old) };
    const { project, ask } = await start(
      { ...withTraps, "trap.py": withPid, "a.py": source },
      "python -m mypy a.py",
      env,
    );
    const edit = (from, to, head = "") => ask({ "a.py": head + source.replace(from, to) }, "all");
    const declarations = ["LIMIT: int", "size() -> int", "cached() -> int", "n: int"];
    for (const declared of declarations) {
      expect(places(await edit(declared, `${declared} | None`))).toContain("a.py:13");
      expect(await edit("list[int]", "list[str]")).toEqual({ is: "passed" });
    }
    expect(await edit("list[int]", "Sequence[int]", "from typing import Sequence\n")).toEqual({ is: "passed" });
    expect(places(await edit("list[int]", "Sequence[int]"))).toEqual(["a.py:12 broken"]);
    // Each of the ten edits would have had its own.
    expect(new Set(project.read("pids").trim().split(" ")).size).toBeLessThan(6);
  },
);

test.each([
  ["is checked piece by piece", LIBRARY],
  ["is small enough to be rebuilt", LIBRARY.replace(PADDING, "")],
])("a project that %s gives the errors that are asked for, in the edited texts' lines", async (_, library) => {
  const saved = (text: string) => `\uFEFF# é\f\n${text.replaceAll("    ", "\t")}`.replaceAll("\n", "\r\n");
  const known = "def f(x: int, y: str) -> None:\n    p: str = x\n    q: str = y\n";
  const caller = "from a import size, twice\n\nx: int = twice()\ny: int = size()\n";
  const files = {
    "a.py": library,
    "b.py": caller,
    "known.py": known + library,
    "saved.py": saved(library),
    "hidden.py": library,
    "user.py": "import hidden\nx: int = hidden.twice()\n",
  };
  const command = "mypy --pretty --follow-imports=silent a.py b.py known.py saved.py user.py";
  const { resident, ask, check } = await start(files, command);
  const optional = (name: string) => library.replace(`${name}() -> int`, `${name}() -> int | None`);
  const both = `import os\n${library.replaceAll("-> int", "-> int | None")}`;

  expect(places(await ask({ "a.py": both }, "all")).sort()).toEqual(["a.py:7", "b.py:3", "b.py:4"]);
  expect(places(await ask({ "a.py": both }, "edited-files"))).toEqual(["a.py:7"]);
  const allowing = `import sys\n${caller.replace("x: int", "x: int | None")}`;
  expect(places(await ask({ "a.py": both, "b.py": allowing }, "all")).sort()).toEqual(["a.py:7", "b.py:5"]);
  const adding = { "b.py": `from a import New\n${caller}`, "a.py": `${library}class New: ...\n` };
  expect(await ask(adding, "all")).toEqual({ is: "passed" });

  // A known error excuses only itself, wherever its line has moved.
  expect(resident.baseline).toMatchObject([{ file: "known.py", line: 2, code: "assignment" }]);
  expect(await check("known.py", `import os\n${known}${optional("twice")}`)).toEqual({ is: "passed" });
  const swapped = known.replace("x: int, y: str", "x: str, y: int") + library;
  expect(places(await check("known.py", swapped))).toEqual(["known.py:3"]);

  // A BOM, CRLF, tabs and a form feed change nothing.
  expect(places(await check("saved.py", saved(optional("size"))))).toEqual(["saved.py:7"]);
  expect(await check("saved.py", saved(optional("twice")))).toEqual({ is: "passed" });

  // A file whose errors are hidden still kills through its users.
  expect(await check("hidden.py", optional("size"))).toEqual({ is: "passed" });
  expect(places(await check("hidden.py", optional("twice")))).toEqual(["user.py:2"]);
});

test.each([
  ["a path", `"${VENV_BIN}/mypy" src`, "src/a.py"],
  ["an isolated interpreter", "python -I -m mypy src/*.py", "src/a.py"],
  ["uv run", "uv run --no-project --offline --no-cache mypy src", "src/a.py"],
  ["another folder, with variables", 'cd src && export NAME=a && MYPYPATH=. mypy -m "$NAME"', "src/a.py"],
])("mypy started through %s is kept alive, and leaves no bytecode", async (_, command, file) => {
  const { check } = await start({ [file]: LIBRARY }, command, { VIRTUAL_ENV: join(REPOSITORY, ".venv") });
  expect(await check(file, KILLED)).toMatchObject({ errors: [{ file }] });
  expect(existsSync(join(shippedPath(HELPER_FOLDER), "__pycache__"))).toBe(false);
});

test("a class that a plugin builds is judged through its fields and its methods", async () => {
  const model = `from pydantic import BaseModel\n\nclass User(BaseModel):\n    age: int | None\n    def next(self) -> int: return 1\n${PADDING}`;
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

test("a check in which mypy raises, dies or hangs is inconclusive, and the signal ends the helper", async () => {
  const { project, resident, check, stop, restarts } = await start(withTraps, "exec mypy a.py");
  const whys = [await check("a.py", calling("raises")), await check("a.py", calling("dies"))];
  whys.push(await check("a.py", calling("hangs"), 1000));
  expect(whys.map(({ why }) => why)).toEqual(["mypy stopped: RuntimeError: boom", "mypy died", "mypy ran out of time"]);
  expect((await check("a.py", TRAPPED + KILLED)).is).toBe("failed");

  stop.abort();
  await resident.close();
  expect(() => process.kill(Number(project.read("pid")), 0)).toThrow("ESRCH");
  expect((await check("a.py", KILLED)).is).toBe("inconclusive");
  expect(restarts).toEqual([]);
});

test("a dead helper is restarted three times, and is not believed if it then finds other files", async () => {
  const { project, check, restarts } = await start(withTraps, "exec mypy a.py");
  const end = async () => expect((await check("a.py", calling("ends_the_helper"))).why).toContain("has ended");
  await end();
  const answers = await Promise.all([KILLED, SURVIVOR].map((text) => check("a.py", TRAPPED + text)));
  expect([answers.map(({ is }) => is), restarts.length]).toEqual([["failed", "passed"], 1]);

  await end();
  project.write({ "a.py": TRAPPED + SURVIVOR });
  expect((await check("a.py", TRAPPED + KILLED)).why).toContain("no longer those that it first read");
  project.write({ "a.py": "x = = 0\n" });
  for (const _ of [1, 2]) expect((await check("a.py", TRAPPED + KILLED)).why).toContain("could not be restarted");
  expect(restarts).toHaveLength(3);
});

test("a release counts as untested from the next minor version on", () => {
  const versions = ["1.20.0", "2.5.0", "2.5.3", "2.6.0+dev.1a2b", "2.10.0", "3.0"];
  expect(versions.filter(isUntested)).toEqual(["2.6.0+dev.1a2b", "2.10.0", "3.0"]);
});

test.each([
  ["mypy is missing", "no-such-folder/mypy a.py", /not found|No such file/],
  ["a flag is unknown", "mypy --no-such-flag a.py", /unrecognized arguments: --no-such-flag/],
  ["a file has a syntax error", "mypy bad.py", /bad\.py:1: error/],
  ["a file is shadowed", "mypy --shadow-file a.py bad.py a.py", /keep it from checking the files as they are/],
])("where %s, starting fails with the reason", async (_, command, reason) => {
  await expect(start({ "a.py": LIBRARY, "bad.py": "x = = 0\n" }, command)).rejects.toThrow(reason);
});
