import { describe, expect, test } from "vitest";
import { plan } from "../support/plan.ts";

describe("@override", () => {
  const method = (decorator: string) =>
    `class B:\n  @${decorator}\n  def f(self, x: int | None) -> int:\n    y: str | None = None\n`;

  test.each([
    ["from typing import override", "override"],
    ["import typing", "typing.override"],
    ["import typing_extensions as te", "te.override"],
    ["from typing_extensions import override as ov", "ov"],
    ["try:\n  from typing import override\nexcept ImportError:\n  def override(f): return f", "override"],
    ["from compat import override", "override"],
  ])("after %j skips the signature and keeps the body", async (imports, decorator) => {
    const { mutated, rules } = await plan({
      "src/compat.py": "from typing import override",
      "src/m.py": `${imports}\n${method(decorator)}`,
    });
    expect(mutated).toEqual(["str"]);
    expect(rules).toEqual([expect.stringMatching(/^@override/), expect.stringMatching(/^@override/)]);
  });

  test.each(["from overrides import override", "def override(f): return f", ""])(
    "after %j is another decorator",
    async (imports) => {
      expect((await plan(`${imports}\n${method("override")}`)).mutated).toEqual(["int", "int | None", "str"]);
    },
  );
});

const IMPORTS = "import abc, contextlib, typing as t\nfrom typing import Any as Anything\nWhatever = t.Any\n";

test.each([
  ["x: int  # type: ignore[assignment]", "skip-comments: type: ignore"],
  ["x: int  # noqa # type:ignore", "skip-comments: type: ignore"],
  ["x: list[\n  int  # pragma: no mutate\n]", "skip-comments: pragma: no mutate"],
  ...["t.Any", "Anything", "Whatever", '"t.Any"', "t.Final[t.Any]"].map((type) => [`x: ${type}`, "Any:"]),
  ...["t.Any | None", "t.Optional[object]", "object"].map((type) => [`x: ${type}`, "Any or object"]),
  ...["object", "abc.ABC", "t.Generic[T]", "t.Protocol"].map((base) => [
    `class A(${base}): ...\ndef f(x: A): ...`,
    "empty base",
  ]),
  ["class A:\n  def __exit__(self, kind: type | None, *rest): ...", "dictated signature"],
  ["class A:\n  def __iter__(self) -> t.Iterator[int]: ...", "dictated signature"],
  ["__all__: list[str] = []", "dictated signature"],
  ["@contextlib.contextmanager\ndef f() -> t.Iterator[int]: ...", "@contextmanager"],
  ["@contextlib.asynccontextmanager\nasync def f() -> t.AsyncGenerator[int, None]: ...", "@contextmanager"],
])("%j has no mutant, by the rule %s", async (source, rule) => {
  const { mutated, rules } = await plan(IMPORTS + source);
  expect(mutated).toEqual([]);
  expect(rules).toEqual([expect.stringContaining(rule)]);
});

test.each([
  ['x: int = len("# type: ignore")', ["int | None"]],
  ["def f(x: dict[str, t.Any]): ...", ["t.Mapping[str, t.Any]"]],
  ["def f(x: int | t.Any): ...", ["int"]],
  ["class A:\n  def __init__(self, x: int | None): ...", ["int"]],
  ["@contextlib.contextmanager\ndef f(x: int | None) -> t.Iterator[str | None]: ...", ["int", "t.Iterator[str]"]],
])("%j keeps %j", async (source, expected) => {
  expect((await plan(IMPORTS + source)).mutated).toEqual(expected);
});

test("skip-comments replaces the default list", async () => {
  const { mutated } = await plan("x: int  # type: ignore\ny: str  # keep", {
    toml: '[typemut]\nskip-comments = ["keep"]',
  });
  expect(mutated).toEqual(["int | None"]);
});
