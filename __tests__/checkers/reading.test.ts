import { describe, expect, test } from "vitest";
import { newErrors } from "../../src/checkers/new-errors.ts";
import { makeProject } from "../support/project.ts";
import { checkerIn, places } from "./checker-in.ts";

const FILE = "api/my app/shop.py";
const FAULTS = `import no_such_module
from typing import NoSuchName
wrong: dict[str, list[int | None]] = {"a rather long key, so that messages wrap": ["a rather long value"]}
undefined: Missing = 1
too_many: list[int, int] = []
not_a_type: 3 = 3
`;
const EXPECTED = [1, 2, 3, 4, 5, 6].map((line) => `${FILE}:${line}${line === 3 ? "" : " broken"}`);
const CONFIGURED = { "api/pyproject.toml": '[tool.basedpyright]\ntypeCheckingMode = "standard"\n[tool.pyrefly]\n' };

test.each([
  [
    "mypy .",
    "mypy --pretty .",
    "mypy --show-column-numbers --show-error-end --show-absolute-path --show-error-context .",
    "mypy --output json .",
    "MYPY_FORCE_COLOR=1 TERM=xterm mypy --pretty . 1>&2",
  ],
  ["pyright", "pyright --outputjson", "FORCE_COLOR=1 pyright"],
  ["basedpyright", "GITHUB_ACTIONS=true basedpyright"],
  ["ty check", "ty check --color always", ...formats("ty", "concise", "github", "gitlab", "sarif")],
  [
    "pyrefly check",
    "pyrefly check --color always",
    ...formats("pyrefly", "min-text", "json", "github", "full-text-with-github", "code-climate", "sarif"),
  ],
])("%s gives the same errors in every form of output, with paths from the root", async (plain, ...others) => {
  const project = makeProject({ [FILE]: FAULTS, ...CONFIGURED });
  const run = async (command: string) => (await checkerIn(project, `cd api && ${command}`)).run();
  const first = await run(plain);
  expect([...new Set(places(first))]).toEqual(EXPECTED);
  // Some forms add a hint to a message.
  const expected = first.errors.map((error) => ({ ...error, message: expect.stringContaining(error.message) }));
  for (const command of others) expect(await run(command), command).toEqual({ is: "failed", errors: expected });
});

function formats(checker: string, ...names: string[]) {
  return names.map((name) => `${checker} check --output-format ${name}`);
}

test("a message of pyrefly's is read although it runs over two lines", async () => {
  const source = `from typing import Mapping
class A:
    def __init__(self, x: Mapping[str, int]) -> None:
        self.x = x
class B:
    @property
    def x(self) -> dict[str, int]: raise NotImplementedError
class Both(A, B): ...
wrong: int = ""
`;
  const checker = await checkerIn(makeProject({ "a.py": source, "pyrefly.toml": "" }), "pyrefly check");
  expect(places(await checker.run())).toEqual(["a.py:8", "a.py:9"]);
});

test("mypy's broken code is known without error codes", async () => {
  const checker = await checkerIn(makeProject({ [FILE]: FAULTS }), `mypy --hide-error-codes '${FILE}'`);
  expect(places(await checker.run())).toEqual(EXPECTED);
});

test.each(["mypy .", "pyright", "ty check", "pyrefly check"])(
  "a syntax error is broken code to %s",
  async (command) => {
    const { errors } = await (await checkerIn(makeProject({ "a.py": "x: list[int = []\n" }), command)).run();
    expect(errors.length).toBeGreaterThan(0);
    expect(errors.filter(({ broken }) => !broken)).toEqual([]);
  },
);

describe("warnings", () => {
  test("count for pyright only with --warnings", async () => {
    const project = makeProject({ "a.py": "1 == 2\nx: int = ''\n" });
    expect(places(await (await checkerIn(project, "pyright")).run())).toEqual(["a.py:2"]);
    expect(places(await (await checkerIn(project, "pyright --warnings")).run())).toEqual(["a.py:1", "a.py:2"]);
  });

  test("that only follow from an undefined name do not make basedpyright's failure a type error", async () => {
    const project = makeProject({ "a.py": "def f(x: Missing) -> None:\n    print(x.y)\n" });
    const { errors } = await (await checkerIn(project, "basedpyright")).run();
    expect(errors.map(({ code }) => code)).toContain("reportUnknownMemberType");
    expect(errors.filter(({ broken }) => !broken)).toEqual([]);
  });

  test("count for ty unless they are told not to", async () => {
    const project = makeProject({ "a.py": "x: int = ''\ny = z\n" });
    const run = async (flag: string) => (await checkerIn(project, `ty check --warn invalid-assignment ${flag}`)).run();
    expect(places(await run(""))).toEqual(["a.py:1", "a.py:2 broken"]);
    expect(places(await run("--exit-zero-on-warning"))).toEqual(["a.py:2 broken"]);
  });
});

describe("a wrapper", () => {
  test.each(["mypy .", "pyright", "ty check", "pyrefly check"])("around %s still has its errors read", async (tool) => {
    const project = makeProject({ [FILE]: FAULTS, ...CONFIGURED, "check.sh": `cd api\n${tool} || exit 2\n` });
    expect([...new Set(places(await (await checkerIn(project, "sh check.sh")).run()))]).toEqual(EXPECTED);
  });

  test("with unknown output speaks through its exit code", async () => {
    const run = async (command: string) => (await checkerIn(makeProject(), command)).run();
    expect(await run("echo no; exit 3")).toEqual({ is: "failed", errors: [] });
    expect(await run("echo 'a.py:1: error: no'")).toEqual({ is: "passed" });
  });
});

describe("a crash", () => {
  test("inside mypy is not a failure", async () => {
    const plugin = `from mypy.plugin import Plugin
class Crashing(Plugin):
    def get_function_hook(self, name):
        if name == "a.f": raise RuntimeError("no")
def plugin(version): return Crashing
`;
    const files = { "a.py": "x: int = ''\ndef f() -> None: ...\nf()\n", "crash.py": plugin };
    const project = makeProject({ ...files, "mypy.ini": "[mypy]\nplugins = crash.py\n" });
    expect(await (await checkerIn(project, "mypy a.py")).run()).toMatchObject({ is: "crashed" });
  });

  test.each([
    "mypy --no-such-flag",
    "pyright --no-such-flag",
    "ty check --no-such-flag",
    "pyrefly check --no-such-flag",
  ])("by bad usage, as in %s, is quoted", async (command) => {
    const reading = await (await checkerIn(makeProject(), command)).run();
    expect(reading).toEqual({ is: "crashed", why: expect.stringContaining("no-such-flag") });
  });

  test("by a signal is one for a wrapper too", async () => {
    expect(await (await checkerIn(makeProject(), "kill -KILL $$")).run()).toMatchObject({ is: "crashed" });
  });
});

test.each([
  [".venv/bin/mypy src", "pip install mypy"],
  ["PATH=/nowhere pyright", "pip install pyright"],
  ["env ./ty check", "pip install ty"],
  ["python -S -m mypy src", "pip install mypy"],
  ["uv run --offline --no-project ./pyrefly check", "uv add --dev pyrefly"],
  ["./no-such-script", "set test-command"],
])("a missing checker in %s comes with advice", async (command, advice) => {
  const reading = await (await checkerIn(makeProject(), command)).run();
  expect(reading).toEqual({ is: "missing", advice: expect.stringContaining(advice) });
});

test("a known error excuses one like it, wherever its lines have moved", () => {
  const error = (line: number) => ({ file: "a.py", line, code: "no-redef", message: `defined on line ${line - 1}` });
  expect(newErrors([error(5)], [error(3)])).toEqual([]);
  expect(newErrors([error(5), error(9)], [error(3)])).toEqual([error(9)]);
});
