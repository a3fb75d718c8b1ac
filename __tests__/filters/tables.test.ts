import { describe, expect, test } from "vitest";
import { globMatcher } from "../../src/system/globs.ts";
import { plan } from "../support/plan.ts";

test.each([
  ["a.*", "a.b.c", true],
  ["*/gen/*", "src/x/gen/y/z.py", true],
  ["a.?", "a.bc", false],
  ["a.b", "axb", false],
  ["[a-c]x", "bx", true],
  ["[!a-c]x", "bx", false],
  ["[]]", "]", true],
  ["[z-a]", "m", false],
  ["a[", "a[", true],
  ["{a,b}", "a", false],
  ["A", "a", false],
  ["a?b", "a/b", true],
  ["*", "../.x", true],
  ["(a|b)", "(a|b)", true],
  ["[^a]", "b", false],
])("as in fnmatch, %j on %j is %j", (glob, text, expected) => {
  expect(globMatcher([glob])(text)).toBe(expected);
});

describe("ignore-types", () => {
  const ignoring = (files, line: string) => plan(files, { toml: `[typemut.ignore-types]\n${line}` });

  test("one operator skips an annotation that mentions the type anywhere, and the others go on", async () => {
    const { mutated, rules } = await ignoring(
      'import sqlalchemy.orm as orm\nx: list["orm.Mapped[int]"]',
      'add-optional = ["sqlalchemy.*"]',
    );
    expect(mutated).toEqual(['Sequence["orm.Mapped[int]"]']);
    expect(rules).toEqual(["ignore-types: sqlalchemy.orm.Mapped"]);
  });

  test("a type goes by the name it is imported under, not by where it is defined", async () => {
    const files = {
      "src/p/__init__.py": "from .a import A",
      "src/p/a.py": "class A: ...",
      "src/p/m.py": "from . import A\nx: A",
    };
    expect((await ignoring(files, 'all = ["p.A"]')).mutated).toEqual([]);
    expect((await ignoring(files, 'all = ["p.a.A"]')).mutated).toEqual(["A | None"]);
  });

  test("a name that is not imported never matches", async () => {
    expect((await ignoring("class A: ...\nx: A\ny: int", 'all = ["*"]')).mutated).toEqual(["A | None", "int | None"]);
  });

  test("a mutant that would bring the type in is dropped", async () => {
    const files = {
      "src/db.py": "from orm import DeclarativeBase\nclass Base(DeclarativeBase): ...\ndef f(x: Base): ...",
      "src/m.py": "from db import Base\nx: Base",
    };
    expect((await ignoring(files, 'all = ["orm.DeclarativeBase"]')).mutated).toEqual(["Base | None"]);
  });

  test("names in Annotated metadata count, and text in a Literal does not", async () => {
    const source =
      'from typing import Annotated, Literal\nfrom lib import Tag\nx: Annotated[int, Tag()]\ny: Literal["Tag"]';
    expect((await ignoring(source, 'all = ["lib.Tag"]')).mutated).toEqual(['Literal["Tag"] | None']);
  });
});

describe("ignore-classes", () => {
  const files = {
    "src/p/__init__.py": "from .base import Base",
    "src/p/base.py": "import lib.models as m\nclass Base(m.Model): ...",
    "src/p/mid.py": "from p import Base\nclass Mid(Base[int]): ...",
    "src/p/user.py":
      "from .mid import Mid\nclass User(Mid):\n  a: int\n  def f(self) -> str:\n    self.b: bytes = b''\n  class Meta:\n    c: float",
  };
  const ignoring = async (sources, line: string) =>
    (await plan(sources, { toml: `[typemut.ignore-classes]\n${line}` })).mutated;

  test.each(["lib.models.Model", "p.Base", "p.base.Base", "p.mid.*", "p.user.User"])(
    "%s skips the class-level fields only",
    async (glob) => {
      expect(await ignoring(files, `all = ["${glob}"]`)).toEqual(["str | None", "bytes | None", "float | None"]);
    },
  );

  test("a nested class goes by its outer class", async () => {
    expect(await ignoring(files, 'add-optional = ["p.user.User.Meta"]')).toEqual([
      "int | None",
      "str | None",
      "bytes | None",
    ]);
  });

  test("another operator's globs change nothing", async () => {
    expect(await ignoring(files, 'widen-type = ["*"]')).toHaveLength(4);
  });

  test("cycles of imports and of inheritance end", async () => {
    const cycle = {
      "src/a.py": "from b import B, X\nfrom b import *\nclass A(B, X, Y):\n  x: int",
      "src/b.py": "from a import A, X\nfrom a import *\nclass B(A): ...",
    };
    expect(await ignoring(cycle, 'all = ["other.*"]')).toEqual(["int | None"]);
    expect(await ignoring(cycle, 'all = ["b.B"]')).toEqual([]);
  });
});

describe("entrypoints", () => {
  const body = "def f(x: int | None):\n  y: str | None = None";
  const skipping = (source: string, line: string) => plan(source, { toml: `[typemut.entrypoints]\n${line}` });

  test.each([
    [`import pkg\non = pkg.on("start")\n@on\n${body}`, 'decorators = ["pkg.on"]'],
    [`from pkg import task\n@task\n${body}`, 'decorators = ["pkg.task"]'],
    [
      `import pkg\nclass Mine(pkg.Router): ...\nrpc = Mine()\n@rpc.method()\n${body}`,
      'decorators = ["pkg.Router.method"]',
    ],
    [`import pkg\nclass A(pkg.View): ...\nclass B(A):\n  ${body.replace("\n", "\n  ")}`, 'base-classes = ["pkg.View"]'],
    [`from pkg import Request\n${body.replace("(x", '(r: "list[Request]", x')}`, 'parameter-types = ["pkg.Req*"]'],
  ])("%j with %s keeps only the body", async (source, line) => {
    const { mutated, rules } = await skipping(source, line);
    expect(mutated).toEqual(["str"]);
    expect(rules[0]).toMatch(/^entrypoints: .* pkg\./);
  });

  test("a receiver of another class does not match", async () => {
    const { mutated } = await skipping(
      `import other\nrpc = other.Router()\n@rpc.method()\n${body}`,
      'decorators = ["pkg.Router.method"]',
    );
    expect(mutated).toEqual(["int", "str"]);
  });
});

test("neither table touches an annotation that a plugin has claimed", async () => {
  const toml =
    '[typemut]\nplugins = ["sqlalchemy"]\n[typemut.ignore-types]\nall = ["*"]\n[typemut.ignore-classes]\nall = ["*"]';
  const { mutants } = await plan("from sqlalchemy.orm import Mapped\nclass A:\n  x: Mapped[int]\n  y: int", { toml });
  expect(mutants).toMatchObject([
    { mutated: "Mapped[int | None]", excerpt: { original: "int", mutated: "int | None" } },
  ]);
});
