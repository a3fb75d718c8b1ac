import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { PYTHON } from "../../scripts/paths.ts";
import { openProject } from "../../src/project/project.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { concreteParameter } from "../../src/rules/concrete-parameter.ts";
import { plan, settingsOf } from "../support/plan.ts";

const PRELUDE = `import argparse, functools, json, typer
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any
def takes(first: object, items: Sequence[int] = (), *, table: Mapping[str, int] | None = None): ...
class Pet: ...
class Dog(Pet): ...
`;

/** Takes every widening of `x` to have survived, as it would where the checker is not looking. */
async function examined(files) {
  const { project: folder, results, mutants } = await plan(files);
  const project = await openProject(settingsOf(folder.root));
  const survivors = mutants.filter(({ place }) => place.name === "x" && place.role === "parameter");
  return { folder, ...(await concreteParameter.examine({ settings: {}, project, results, survivors })) };
}

const f = (type: string, body: string, name = "f") => `def ${name}(x: ${type}, y=None):\n    ${body}\n`;
const method = (name: string, body: string, base = "") =>
  `class A${base}:\n    def ${name}(self, x: list[int]):\n        ${body}\n`;
const [LIST, DICT] = ["list[int]", "dict[str, int]"];

test.each([
  [f(LIST, "return [n for n in x if n not in x], len(x), x[0], x.index(1), sorted(x), [*x[1:]]")],
  [f(DICT, "return x.get('a'), dict(x), {**x}, x['a'], [k for k, _ in x.items()]")],
  [f(`${LIST} | None`, "if x is None or not x: return\n    a, b = x")],
  [f(`${DICT} | None`, "z = x or {}\n    y.update(z)")],
  [f(LIST, "x = list(x)\n    x.append(1)\n    return x")],
  [f(LIST, "takes(0, x)")],
  [f(DICT, "takes(0, table=x)")],
  [f(LIST, "return len(x) and f(x[1:])")],
  [f("set[int]", "return 1 in x")],
  [f("tuple[int, ...]", "raise ValueError(f'{x} has {len(x)}')")],
  [f("str | list[str]", "return [] if isinstance(x, str) else list(x)")],
  [f("list[str]", "return ', '.join(x)", "_f")],
  [`${f(LIST, "return len(x)")}f([1])\n`],
  [`${f(LIST, "return len(x)", "_f")}_f([1])\n`],
  [method("__init__", "self.x: Sequence[int] = x")],
  [`${method("__init__", "self._x = x")}    def size(self): return len(self._x)\n`],
  [f("Iterator[int]", "for n in x: print(n)", "_f")],
  [f("Iterator[int]", "return [n for n in x]")],
  [`def g(into: ${DICT}, x: ${DICT}):\n    into.update(x)\n`],
])("a container that is only read is a finding: %j", async (source) => {
  expect((await examined(PRELUDE + source)).claims).toHaveLength(1);
});

test.each([
  ["unproven", "m.py:8 may need the exact class, in `x == []`", f(LIST, "return x == []")],
  ["unproven", "exact class", f(DICT, "match x:\n        case dict(): return len(x)")],
  ["unproven", "exact class", f("tuple[int, ...]", 'return "%s-%s" % x')],
  ["unproven", "exact class", f(DICT, 'return json.dumps({"body": x})')],
  ["unproven", "exact class", f(LIST, "return isinstance(x, list) and len(x)")],
  ["unproven", "exact class", f(LIST, "return f'{x}'")],
  ["unproven", "exact class", f(LIST, "takes(x)")],
  ["unproven", "exact class", f(LIST, "return x or []")],
  ["unproven", "exact class", f(LIST, "z = x[1:]\n    return lambda: y(z)")],
  ["unproven", "exact class", f(LIST, "global z\n    z = x")],
  ["unproven", "exact class", f(LIST, "return len(x), y(**locals())")],
  ["unproven", "exact class", f(LIST, "return sum(y, x)")],
  ["unproven", "exact class", f(DICT, "x['a'] += 1  # type: ignore")],
  ["unproven", "exact class", f(DICT, "del x['a'], y")],
  ["unproven", "exact class", f(DICT, "return list(reversed(x))")],
  ["unproven", "exact class", f(LIST, "if y: x = list(x)\n    return x")],
  ["unproven", "exact class", `${method("send", "self.encode(x)")}    encode = staticmethod(json.dumps)\n`],
  ["unproven", "in `self.routes = x`", method("__init__", "self.routes = x")],
  ["unproven", "in `self._x = x`", method("__init__", "self._x = x")],
  ["unproven", "in `json.dumps(a._x)`", `${method("__init__", "self._x = x")}def g(a): return json.dumps(a._x)\n`],
  ["unproven", "earlier pass", f("Iterator[int]", "return list(x), list(x)")],
  ["unproven", "earlier pass", f("Iterator[int]", "for _ in y:\n        for n in x: break")],
  ["unproven", "earlier pass", f("Iterator[int]", "return [any(x) for _ in y]")],
  [
    "unproven",
    "earlier pass",
    `${method("__init__", "self._x = x").replace(LIST, "Iterator[int]")}    def g(self): return any(self._x)\n`,
  ],
  ["unproven", "does not use `x`", f(LIST, "return y.x, takes(x=1)")],
  ["unproven", "a type inside another", f("Any | type[Dog]", "return x")],
  ["unproven", "many arguments", `def g(*x: ${LIST}):\n    return len(x)\n`],
  ["unproven", "`@g.register`", `@functools.singledispatch\ndef g(a): ...\n@g.register\n${f("list", "return len(x)")}`],
  ["unproven", "a library may read", f(`Annotated[${LIST}, typer.Option()]`, "return len(x)")],
  ["unproven", "m.py:9 hands `f` over", `${f(LIST, "return len(x)")}typer.run(f)\n`],
  ["unproven", "may override", method("hook", "return len(x)", "(argparse.Action)")],
  ["unproven", "may override", method("__call__", "return len(x)", "(argparse.Action)")],
  ["taste", "than its base", f("Dog", "return x")],
  ["taste", "abstract already", f("Sequence[int]", "return len(x)")],
  ["taste", "internal helper", f("set[int]", "return 1 in x", "_f")],
  ["taste", "internal helper", f("tuple[int, ...]", "return 1 in x", "_f")],
  ["taste", "a bare `str`", f("list[str]", "return ', '.join(x)")],
  ["taste", "mirrors `z` of `g`", `def g(x: ${LIST}, z: ${LIST}):\n    return len(x), z\n`],
  ["taste", "mirrors `x` of `g`", f(LIST, "return len(x)") + f(LIST, "x.pop()", "g")],
  ["taste", "admits it already", f(`${DICT} | Iterable[str]`, "return list(x)")],
  ["taste", "mirrors `x` of `B.run`", method("run", "return len(x)") + method("run", "return x[0]").replace("A", "B")],
  ["taste", "may override it", `${method("run", "return len(x)")}    def hook(self): raise NotImplementedError\n`],
  [
    "taste",
    "mirrors `x` of `A.run`",
    `${method("_size", "return len(x)")}    def run(self, x: ${LIST}, y): self._size(x)\n`,
  ],
  ["taste", "function around it", `def g():\n    def h(x: ${LIST}):\n        return len(x)\n`],
])("%s, since %j: %j", async (kind, why, source) => {
  const { claims, heldBack } = await examined(PRELUDE + source);
  expect(claims).toEqual([]);
  expect([...heldBack.values()][0]).toMatchObject({ kind, why: expect.stringContaining(why) });
});

test("a claim cites each use", async () => {
  const [claim] = (await examined(f(LIST, "if len(x) > 2:\n        return x[0]\n    return x[1]"))).claims;
  expect(claim.advice).toBe("Accept any `Sequence` as `x`, so that callers can pass what they have.");
  expect(claim.reason).toBe(
    "`f` only reads it: it takes its length (src/m.py:2) and reads an item (src/m.py:3, src/m.py:4).",
  );
  expect(claim.evidence.map(({ line }) => line)).toEqual([2, 3, 4]);
});

test("the edit imports what it needs, where the mutant's spelling would only satisfy a checker", async () => {
  const body = "return len(x)";
  const sources = {
    "src/guarded.py": `MYPY = False\nif MYPY:\n    from typing import Sequence\n${f("list", body)}`,
    "src/hinted.py": `from __future__ import annotations
from typing import TYPE_CHECKING, List, TypeVar, get_type_hints
if TYPE_CHECKING:
    from typing import Sequence
F = TypeVar("F")
def checked(function: F) -> F:
    get_type_hints(function)
    return function
@checked
${f("List[int]", body)}`,
    "src/old.py": `from collections.abc import Mapping\nfrom typing import Dict\n${f("Dict[str, int]", body)}`,
    "src/tuples.py": `import typing as t\n${f('"t.Tuple[int, ...]"', body)}`,
  };
  const { folder, claims } = await examined({ ...sources, "setup.cfg": "[options]\npython_requires = >=3.8\n" });
  const edited = claims.map(({ file, edits }) => [file, applyEdits(sources[file], edits)]);
  expect(edited.map(([, text]) => /x: (.*), y/.exec(text)[1])).toEqual([
    "Sequence",
    "Sequence[int]",
    "typing.Mapping[str, int]",
    '"t.Sequence[int]"',
  ]);
  folder.write(Object.fromEntries(edited));
  execFileSync(PYTHON, ["-c", "import guarded, hinted, old, tuples"], { cwd: `${folder.root}/src` });
});
