import { expect, test } from "vitest";
import { terminalReport } from "../../src/report/terminal.ts";
import { DOUBTS } from "../../src/rules/doubts.ts";
import { examine } from "../../src/rules/examine.ts";
import { judged } from "../support/judged.ts";
import { scriptedJudging } from "../support/scripted-judge.ts";

const IMPORTS = [
  "import functools, json, sys, httpx, pydantic, typer",
  "from collections.abc import Collection, Sequence",
  "from typing import Annotated, Any, NamedTuple, TypeGuard",
  "class Pet: ...",
  "class Dog(Pet): ...",
  "class Api(httpx.Client): ...\n",
].join("\n");

async function run(source: string, mutated: string) {
  const run = await judged(`${IMPORTS}${source}\n`, [mutated], { application: true });
  run.results.findings = [];
  await examine({ survivors: run.results.mutants.filter(({ status }) => status === "survived") }, scriptedJudging(run));
  return run;
}

test.each([
  ["type-guard", "def f(x: object) -> TypeGuard[bool | None]:\n  return g(x)", "TypeGuard[bool]"],
  ["ignored-errors", "def f() -> int | None:\n  return g()  # type: ignore[return-value]", "int"],
  ["other-platform", 'def f() -> int | None:\n  if sys.platform == "win32":\n    return None\n  return 1', "int"],
  ["other-platform", 'assert sys.platform == "win32"\ndef f() -> int | None:\n  return 1', "int"],
  ["other-platform", 'if sys.platform == "win32":\n  X = 1\n\nelse:\n  def f() -> int | None:\n    return 1', "int"],
  ["other-platform", 'def f(x: int | None): print(x)\ndef g():\n  if sys.platform == "win32":\n    f(None)', "int"],
  ["own-value", "def f():\n  y: int | None = None", "int"],
  ["called-by-framework", "def f():\n  def g(x: int | None):\n    print(x)\n  return g", "int"],
  ["filled-from-data", "class Base(pydantic.BaseModel): ...\nclass A(Base):\n  x: int | None", "int"],
  ["called-by-framework", "app = typer.Typer()\n@app.command()\ndef f(x: int | None):\n  print(x)", "int"],
  ["called-by-framework", "def f(x: int | None = typer.Option(None)):\n  print(x)", "int"],
  ["called-by-framework", "def f(x: int | None, y: Annotated[str, typer.Option()]):\n  print(x)", "int"],
  ["called-by-framework", "def f(x: int | None):\n  print(x)\ntyper.run(f)", "int"],
  ["untyped-value", 'x: int | None = json.loads("1")', "int"],
  ["untyped-value", "def f(x: int | str | Any):\n  print(x)", "int | str"],
])("%s keeps a survivor out of the comments: %j", async (doubt, source, mutated) => {
  const { results, findings } = await run(source, mutated);
  expect(results.mutants.find(({ status }) => status === "survived").heldBack.why).toBe(DOUBTS[doubt]);
  expect(findings()).toEqual([]);
});

test.each([
  ["def f() -> int | None:\n  return 1\ng()  # type: ignore", "int"],
  ['if sys.platform == "win32":\n  X = 1\ndef g(): print(sys.platform)\ndef f() -> int | None:\n  return 1', "int"],
  ["def own(g: F) -> F:\n  return g\n@own\ndef f(x: int | None):\n  print(x)", "int"],
  ["class A(NamedTuple):\n  x: int | None", "int"],
  ["@functools.cache\ndef f(x: int | None):\n  print(x)", "int"],
  ["def g() -> int:\n  return 1\nx: int | None = g()", "int"],
])("a near miss is still a finding: %j", async (source, mutated) => {
  expect((await run(source, mutated)).findings()).toHaveLength(1);
});

test("a report lists a doubtful survivor with the reason", async () => {
  const { results, settings } = await run("def f(x: list[int]):\n  json.dumps(x)", "Sequence[int]");
  expect(terminalReport(results, settings)).toMatch(/Not proven \(1\).*\n.*may need the exact class/);
});
