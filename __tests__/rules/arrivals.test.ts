import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { applyEdits } from "../../src/python/edits.ts";
import { typePositions } from "../../src/python/type-tree.ts";
import { arrivalsAt } from "../../src/rules/proof/arrivals.ts";
import { makeProject, testEnv } from "../support/project.ts";
import { examinationOf } from "./examination.ts";

const FILES = {
  "pyrefly.toml": "",
  "shop/__init__.py": "",
  "shop/_m.py": `from dataclasses import dataclass
from typing import Any, Iterator

def _take(first: Any, *, second: Any = 1.5) -> Any:
    return [first] if second else (len("é"), second)

def _total(a: int, b: int) -> Any:
    return a + b

def _bare(a: int, untyped):
    return _total(a, _total(1, 2)), _take(bytes(x for x in [a]))

def _pairs(n: int) -> dict[str, Any]:
    return {"n": n}

def _each(n: int) -> Iterator[Any]:
    yield n

class _Box:
    def __init__(self, size: Any, name: str) -> None:
        self.label: Any = name
        print(size)

    def fill(self, amount: Any) -> None:
        print(amount)

class _Other:
    def fill(self, amount: bytes) -> None:
        self.label = amount

@dataclass
class _Row:
    key: str
    cell: Any

def _loose(value: Any) -> None: ...
`,
  "shop/_use.py": `from typing import Any
from shop import _m
from shop._m import _take as take, _Box, _Other, _Row

def use(text: str, n: int, data: bytes, other: _Other, anything: Any) -> None:
    take(text, second=n); _m._take(
        data,  # on a line of its own
    )
    box = _Box(n, text)
    box.fill(f"{_Box(n, text).fill(n)}")
    box.label = n
    other.fill(data)
    print(_Row(text, n), _Row(cell=data, key=text))
    _m._loose(anything)

use("a", 1, b"", _Other(), None)
print("ran")`.replaceAll("\n", "\r\n"),
};

async function arrivalsBy(command: string) {
  const examination = await examinationOf(makeProject(FILES), command);
  const { sites, functions, scope } = examination.project.modules.read("shop/_m.py");
  const site = (name: string) => sites.find((one) => one.name === name);
  const inside = (slot) => ({ slot, position: typePositions(slot.annotation, slot.scope).at(-1) });
  const signatureOf = functions.find(({ name }) => name === "_bare");
  const queries = {
    ...Object.fromEntries(
      ["first", "second", "_total", "size", "label", "amount", "cell", "value"].map((name) => [
        name,
        { slot: site(name) },
      ]),
    ),
    _pairs: inside(site("_pairs")),
    _each: inside(site("_each")),
    untyped: { slot: { role: "parameter", name: "untyped", scope, signatureOf } },
  };
  const arrivals = await arrivalsAt(Object.values(queries), examination);
  const told = ({ values, stopped }) =>
    stopped?.why ??
    values.map(({ file, line, members }) => `${file.slice(5)}:${line} ${members.map(({ name }) => name)}`);
  const seen = Object.entries(queries).map(([name, query]) => [name, told(arrivals.get(query))]);
  return { ...examination, seen: Object.fromEntries(seen) };
}

test.each(["mypy shop", "pyright shop", "basedpyright shop", "ty check shop", "pyrefly check shop"])(
  "%s shows what arrives at many places in one question",
  async (command) => {
    const { seen, questions } = await arrivalsBy(command);
    expect(seen).toEqual({
      first: ["_m.py:11 bytes", "_use.py:6 str", "_use.py:7 bytes"],
      second: ["_m.py:4 float", "_use.py:6 int"],
      _total: ["_m.py:8 int"],
      size: ["_use.py:9 int", "_use.py:10 int"],
      label: ["_m.py:21 str", "_use.py:11 int"],
      amount: ["_use.py:10 str", "_use.py:10 int"],
      cell: ["_use.py:13 int", "_use.py:13 bytes"],
      value: "shop/_use.py:14 passes `Any`",
      _pairs: ["_m.py:14 int"],
      _each: ["_m.py:17 int"],
      untyped: "no call of it was found",
    });
    expect(questions).toHaveLength(1);
  },
);

test("the probed code runs as it did", async () => {
  const { questions } = await arrivalsBy("ty check shop");
  const probed = Object.entries(FILES).map(([file, text]) => [
    file,
    applyEdits(
      text,
      questions[0].filter((edit) => edit.file === file),
    ),
  ]);
  const run = (files) =>
    execFileSync("python", ["-m", "shop._use"], { cwd: makeProject(files).root, env: testEnv, encoding: "utf8" });
  expect(run(Object.fromEntries(probed))).toBe(run(FILES));
  expect(probed[3][1]).toContain("typemut_value_");
});

test("a wrapper is read like the checker behind it, even where one step's errors hide the next's", async () => {
  const { seen } = await arrivalsBy(`sh -c 'ty check shop/_m.py && ty check shop/_use.py'`);
  expect(seen.first).toEqual(["_m.py:11 bytes", "_use.py:6 str", "_use.py:7 bytes"]);
});

test("output that cannot be read is no proof", async () => {
  const { seen, notices } = await arrivalsBy("sh -c 'ty check shop > /dev/null'");
  expect(seen._total).toBe("the checker's output cannot be read");
  expect(notices).toEqual([expect.stringContaining("no format that we read")]);
});
