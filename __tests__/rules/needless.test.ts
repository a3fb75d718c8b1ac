import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { PYTHON } from "../../scripts/paths.ts";
import { ignorePolicyOf } from "../../src/checkers/ignore-comments.ts";
import { OPERATORS } from "../../src/operators/index.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { makeProject, testEnv } from "../support/project.ts";

/** A line that ends in `#=> text` gets a finding, whose edit leaves that text. No other line gets one. */
const CASTS = `import sys
from typing import Any, Optional, cast
class Base: ...
class Child(Base): ...
def take(item: Base) -> None: ...
def show(item: object) -> None: ...
def use(name: str, child: Child, base: Base, loose: Any, a: int, maybe: Optional[str]) -> Base:
    same = cast(str, name) #=> same = name
    take(cast(Base, child)) #=> take(child)
    show(cast("int", a + 1) * 2) #=> show((a + 1) * 2)
    if maybe is not None:
        show(cast(str, maybe).upper()) #=> show(maybe.upper())
    show(cast(Child, base))
    show(cast(str, loose))
    show(cast(Any, name))
    held = cast(Base, child)
    show([same, held])
    return cast(Base, child) #=> return child
def versions(name: str) -> str:
    if sys.version_info >= (3, 99):
        name = name.title()
    return cast(str, name)
def silenced(name: str) -> str:
    return cast(str, name)  # pragma: no mutate
`;

const IGNORES = `import os
import sys
from typing import Any
def label(name: str) -> str:  IGNORE #=> def label(name: str) -> str:
    size = len(name)  IGNORE  # noqa: E501 #=> size = len(name)  # noqa: E501
    wrong: int = name  IGNORE
    return name * size * wrong  IGNORE #=> return name * size * wrong
def _title(name: str) -> str | None:  IGNORE #=> def _title(name: str) -> str | None:
    return name.title()
class Box:
    width: int  IGNORE #=> width: int
def loose(value: Any) -> int:
    return value.size  IGNORE
def fork() -> int:
    return os.fork()  IGNORE
def newer(name: str) -> str:
    if sys.version_info >= (3, 9):
        return name.removeprefix("a")  IGNORE
    return name
def explained(name: str) -> str:
    return name  IGNORE  # wrong on Windows
`;

const TOML = `[typemut.operators]\n${OPERATORS.map(({ key }) => `${key} = ${key === "remove-optional"}\n`).join("")}`;

async function expectFindings(command: string, sources, more = {}, engine = "auto") {
  const bare = Object.entries(sources).map(([file, text]) => [file, text.replace(/ #=> .*/g, "")]);
  const toml = `[typemut]\ntest-command = "${command}"\nengine = "${engine}"\n${TOML}`;
  const project = makeProject({ ...Object.fromEntries(bare), ...more, "typemut.toml": toml });
  const { exitCode, all } = await project.cli(["run"]);
  expect(exitCode, all).toBe(0);
  const findings = project.results().findings.filter(({ rule }) => /^needless-(cast|ignore)$/.test(rule));
  const found = findings.map(({ file, line, edits }) => {
    const edited = applyEdits(project.read(file), edits).split("\n");
    return `${file}:${line} ${edited[line - 1].trim()}`;
  });
  const expected = Object.entries(sources).flatMap(([file, text]) =>
    text.split("\n").flatMap((line, at) => (line.includes("#=>") ? `${file}:${at + 1} ${line.split("#=> ")[1]}` : [])),
  );
  expect(found.sort()).toEqual(expected.sort());
  return { project, findings };
}

const sourcesWith = (comment: string) => ({
  "src/casts.py": CASTS,
  "src/ignores.py": IGNORES.replaceAll("IGNORE", comment),
});

test("mypy: nothing is said of code that it skips", async () => {
  const skipped = `from typing import cast
def untyped(name):
    return len(cast(str, "a")) + 1  # type: ignore
def unreachable(name: str) -> int:
    if not isinstance(name, str):
        return len(name)  # type: ignore
    return 1
`;
  const { findings } = await expectFindings("mypy src", {
    ...sourcesWith("# type: ignore[assignment]"),
    "src/skipped.py": skipped,
    "src/lenient.py":
      "# mypy: ignore-errors\ndef f(name: str) -> int:  # type: ignore\n    return name  # type: ignore\n",
    "src/shared.py": "a = len('a')  # type: ignore\nb = len('b')  # pyright: ignore\n",
  });
  expect(findings.find(({ line, rule }) => line === 9 && rule === "needless-cast").message).toBe(
    "Drop the cast to `Base`: it would only hide a later mistake. `child` has the type `Child`, which fits `Base` " +
      "(src/casts.py:9). Without the cast, mypy still passes.",
  );
});

const TY_IS_QUIET = '[rules]\nunused-ignore-comment = "ignore"\nredundant-cast = "ignore"\n';

test.each([
  ["pyright src", "# type: ignore", {}, "auto"],
  ["ty check src", "# ty: ignore", { "ty.toml": TY_IS_QUIET }, "command"],
  ["pyrefly check src", "# pyrefly: ignore", { "pyrefly.toml": "" }, "auto"],
])("%s finds needless casts and %s", async (command, comment, more, engine) => {
  await expectFindings(command, sourcesWith(comment), more, engine);
});

test("an edit takes along the imports and the line that it leaves empty, in a file as people save it", async () => {
  const saved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const files = {
    "src/a.py": saved(
      'from typing import List, cast\n\n\ndef é(x: "list[int]") -> int:\n\treturn cast(List[int], x)[0]',
    ),
    "src/b.py": saved("def f(x: str) -> int:\n\t# pyrefly: ignore\n\treturn len(x)\n"),
    "src/c.py": saved('from typing import cast\nx = cast(\n\tint,\n\t"a b"\n\t.count("a"),\n)  # é\ncast'),
    "src/e.py": saved("import typing\ndef f(x: str) -> str:\n\tx = typing.cast(str, x)\n\treturn x\n"),
    "src/d.py": "y: int | None = None\n",
  };
  const toml = `[typemut]\ntest-command = "pyrefly check src"\n${TOML}`;
  const project = makeProject({ ...files, "pyrefly.toml": "", "typemut.toml": toml });
  await project.cli(["run"]);
  const edited = project.results().findings.map(({ file, edits }) => [file, applyEdits(files[file], edits)]);
  expect(Object.fromEntries(edited)).toMatchObject({
    "src/a.py": saved('def é(x: "list[int]") -> int:\n\treturn x[0]'),
    "src/b.py": saved("def f(x: str) -> int:\n\treturn len(x)\n"),
    "src/c.py": saved('from typing import cast\nx = (\n\t"a b"\n\t.count("a")\n)  # é\ncast'),
    "src/e.py": saved("def f(x: str) -> str:\n\treturn x\n"),
  });
  execFileSync(PYTHON, ["-c", "import a, b, c, e"], { cwd: `${project.write(Object.fromEntries(edited)).root}/src` });
});

test.each([
  ["mypy src", {}, ["type"]],
  ["mypy --strict src", {}, []],
  ["mypy --strict --no-warn-unused-ignores src", {}, ["type"]],
  ["mypy src", { "setup.cfg": "[mypy]\nwarn_unused_ignores = True" }, []],
  ["mypy src", { "pyproject.toml": "[tool.mypy]\nstrict = true\nwarn_unused_ignores = false" }, ["type"]],
  ["mypy src", { "pyrightconfig.json": "{}" }, []],
  ["mypy src", { ".github/workflows/ci.yml": "- run: uvx ty check" }, []],
  ["pyright", { "pyproject.toml": "[tool.mypy]" }, ["pyright"]],
  ["pyright", { "requirements.txt": "mypy_extensions\nmypy-extensions # for mypy" }, ["type", "pyright"]],
  ["pyright", { "pyrightconfig.json": '{"reportUnnecessaryTypeIgnoreComment": "warning"}' }, []],
  ["pyright", { "pyrightconfig.json": '{"enableTypeIgnoreComments": false}' }, ["pyright"]],
  ["basedpyright", {}, []],
  ["ty check", {}, []],
  ["ty check --ignore unused-type-ignore-comment", {}, ["type"]],
  ["pyrefly check", { "pyrefly.toml": 'preset = "strict"' }, ["type"]],
  ["make types", { Makefile: "types:\n\tmypy src" }, ["type"]],
  ["make types", { Makefile: "types:\n\tmypy --strict src" }, []],
  ["mypy src", { ".pre-commit-config.yaml": "- id: mypy\n  files: src\n  args: [--strict]" }, []],
  ["./check.sh", {}, []],
])("%s with %j speaks for the comments %j", (command, files, tags) => {
  const { root } = makeProject(files);
  expect(ignorePolicyOf({ root, env: testEnv }, { name: command.split(" ")[0], command }).tags).toEqual(tags);
});
