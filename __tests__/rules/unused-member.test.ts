import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { CASES } from "./unused-member-cases.ts";

const configOf = (command: string) => `[typemut]
module-path = "shop"
test-command = "${command}"
[typemut.operators]
add-optional = false
widen-type = false
widen-container-type = false
swap-iterator-generator = false
`;

const marked = (mark: string) =>
  Object.entries(CASES).flatMap(([file, text]) =>
    text.split("\n").flatMap((source, index) => {
      const [, words] = source.split(`# ${mark}: `);
      return words ? [[`${file}:${index + 1}`, words]] : [];
    }),
  );

async function resultsWith(command: string) {
  const project = makeProject({ ...CASES, "typemut.toml": configOf(command), "pyrefly.toml": "" });
  await project.cli(["run", "--allow-baseline-errors"]);
  return project.results();
}

function expectClaims({ findings }) {
  const claims = findings.filter(({ rule }) => rule === "unused-member");
  expect(Object.fromEntries(claims.map(({ file, line, message }) => [`${file}:${line}`, message]))).toEqual(
    Object.fromEntries(marked("claim").map(([place, words]) => [place, expect.stringContaining(words)])),
  );
}

test("with mypy, what is proven is claimed, and each other survivor has what stopped the proof", async () => {
  const results = await resultsWith("mypy shop");
  expectClaims(results);
  const reasonsAt = (place: string) =>
    results.mutants
      .filter(({ file, line, heldBack }) => `${file}:${line}` === place && heldBack)
      .map(({ heldBack }) => heldBack.why ?? heldBack.kind)
      .join("; ");
  expect(Object.fromEntries(marked("held").map(([place]) => [place, reasonsAt(place)]))).toEqual(
    Object.fromEntries(marked("held").map(([place, words]) => [place, expect.stringContaining(words)])),
  );

  const findingAt = (wanted: number) => results.findings.find(({ line }) => line === wanted);
  expect(findingAt(4)).toMatchObject({
    message:
      "`width` is never `None`. Narrow it to `int`. Both calls pass `int`: shop/proven.py:41, shop/proven.py:42. " +
      "With `int` in place of `int | None`, mypy still passes.",
    evidence: [41, 42].map((line) => ({ file: "shop/proven.py", line, type: "int" })),
    patch: expect.stringContaining("+def _pad(text: str, width: int) -> str:"),
  });
  expect(findingAt(7).patch).toBeUndefined();
});

test("ty gives the same claims", async () => {
  expectClaims(await resultsWith("ty check shop"));
});

test("dropping None is no finding where mypy lets None pass for any type", async () => {
  const project = makeProject({
    "typemut.toml": configOf("mypy shop"),
    "mypy.ini": "[mypy]\n[mypy-shop.legacy]\nstrict_optional = false\n",
    "shop/__init__.py": "",
    "shop/legacy.py":
      "from shop.modern import _show\ndef find(key: int | None) -> int | None:\n    return key\n_show(None)\n",
    "shop/modern.py": "def name() -> str | None:\n    return 'a'\ndef _show(n: int | None) -> None:\n    print(n)\n",
  });
  await project.cli(["run", "--engine", "command"]);
  const { findings, mutants } = project.results();
  expect(findings.map(({ file, line }) => `${file}:${line}`)).toEqual(["shop/modern.py:1"]);
  expect(mutants.filter(({ status }) => status === "survived")).toHaveLength(4);
});

test("an application keeps the members that it has by habit", async () => {
  const project = makeProject({
    "typemut.toml": configOf("mypy shop").replace("[typemut.op", "application = true\n[typemut.op"),
    "shop/m.py": `from pathlib import Path
def read(path: Path | str) -> None: print(path)
def _read(path: Path | str) -> None: print(path)
def pad(width: int | str) -> None: print(width)
class Base:
    names: frozenset[str | None]
class Child(Base):
    names: frozenset[str | None] = frozenset(["a"])
def wrap(width: int | None, depth: int | None) -> None:
    """Wraps to some depth.

    :param width: where to break, if at all
    """
    print(width, depth)
class Settings:
    colour: bool | str = False
read("a"); _read("a"); pad(1); wrap(1, 1)
`,
  });
  await project.cli(["run"]);
  const { findings, mutants } = project.results();
  expect(findings.map(({ line }) => line)).toEqual([3, 4, 9]);
  expect(findings[2].message).toMatch(/^`depth`/);
  expect(mutants.filter(({ heldBack }) => heldBack?.kind === "taste").map(({ line }) => line)).toEqual([2, 8, 9]);
  expect(mutants.find(({ line, status }) => line === 16 && status === "survived").heldBack.why).toContain(
    "its default",
  );
});

test("a call that has a known error proves nothing about the values that it brings", async () => {
  const project = makeProject({
    "typemut.toml": configOf("ty check shop"),
    "shop/m.py": `from typing import Literal
def _open(mode: Literal["r", "w"]) -> None: print(mode)
def _pad(width: int | None) -> None: print(width)
def use(text: str, n: int) -> None:
    _open(text)
    _pad(n); text.nothing
`,
  });
  await project.cli(["run", "--allow-baseline-errors"]);
  const { findings, mutants } = project.results();
  expect(findings.map(({ line }) => line)).toEqual([3]);
  expect(mutants.find(({ line }) => line === 2).heldBack.why).toBe("shop/m.py:5 is not checked against it");
});

test("every shard that holds a survivor of an annotation makes the whole claim", async () => {
  const project = makeProject({
    "typemut.toml": configOf("ty check shop"),
    "shop/m.py": "def name() -> str | bytes | list[int] | None:\n    return 'a'\n",
  }).commit();
  const claims = [];
  for (const shard of ["1/2", "2/2"]) {
    await project.cli(["init"]);
    await project.cli(["run", "--shard", shard, "--jobs", "2"]);
    claims.push(project.results().findings.map(({ id, advice, patch }) => ({ id, advice, patch })));
  }
  expect(claims[0]).toMatchObject([
    { advice: "`name` never returns `bytes`, `list[int]` or `None`. Narrow it to `str`." },
  ]);
  expect(claims[1]).toEqual(claims[0]);
});
