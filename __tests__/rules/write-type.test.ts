import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { PYTHON } from "../../scripts/paths.ts";
import { openProject } from "../../src/project/project.ts";
import { oldestPython } from "../../src/project/python-version.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { joinEdits } from "../../src/rules/edits/imports.ts";
import { writeType } from "../../src/rules/edits/write-type.ts";
import { settingsOf } from "../support/plan.ts";
import { makeProject } from "../support/project.ts";

const SHOP = {
  "src/shop/__init__.py": "",
  "src/shop/cart.py": "class Cart:\n    class Line: ...\nclass _Till: ...\n",
  "src/shop/views.py": "from . import m0\nclass View: ...\n",
};
/** Imports each module, and reads the annotations of its `f` as a decorator could. */
const IMPORT_ALL = `import importlib, sys, typing
for name in sys.argv[1:]: typing.get_type_hints(importlib.import_module(name).f)`;

const f = (annotation: string) => `def f(x: ${annotation}): ...\n`;

/** Each case is a module, the type to write for its `x`, and the module afterwards or a pattern of the refusal. */
async function expectWritten(cases, { python = ">=3.10", isOwn = true } = {}) {
  const files = Object.fromEntries(cases.map(([source], at) => [`src/shop/m${at}.py`, source]));
  const folder = makeProject({ ...SHOP, ...files, "pyproject.toml": `[project]\nrequires-python = "${python}"\n` });
  const project = await openProject(settingsOf(folder.root));
  const edited = cases.flatMap(([source, text, expected], at) => {
    const site = project.modules.read(`src/shop/m${at}.py`).sites.find(({ name }) => name === "x");
    const written = writeType(project, site, { text, from: isOwn ? site.scope : undefined });
    const result = written.refused ?? applyEdits(source, written.edits);
    expect.soft(result).toEqual(typeof expected === "string" ? expected : expect.stringMatching(expected));
    if (written.refused) return [];
    folder.write({ [`src/shop/m${at}.py`]: result });
    return `shop.m${at}`;
  });
  execFileSync(PYTHON, ["-c", IMPORT_ALL, ...edited], { cwd: `${folder.root}/src` });
}

test("a name that is not sure to be bound gets a real import", async () => {
  const [before, type, after] = [f("list[int]"), "typing.Sequence[int]", f("Sequence[int]")];
  const abc = "from collections.abc import Sequence\n";
  const versioned = `if sys.version_info >= (3, 99):\n    ${abc}`;
  const future = "from __future__ import annotations\n\n";
  await expectWritten([
    [abc + before, type, abc + after],
    [`import typing as t\n${before}`, type, `import typing as t\n${f("t.Sequence[int]")}`],
    [`from typing import *\n${before}`, type, `from typing import *\n${after}`],
    [`MYPY = False\nif MYPY:\n    ${abc}${before}`, type, `${abc}\nMYPY = False\nif MYPY:\n    ${abc}${after}`],
    [`import sys\n${versioned}${before}`, type, `import sys\n${abc}${versioned}${after}`],
    [
      `${future}import os\nfrom typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    ${abc}\n\n${before}`,
      type,
      `${future}import os\n${abc}\n\n${after}`,
    ],
    [
      `import typing as t\nif t.TYPE_CHECKING:\n    from collections.abc import Mapping, Sequence\n${before}`,
      type,
      `import typing as t\nif t.TYPE_CHECKING:\n    from collections.abc import Mapping, Sequence\n${f("t.Sequence[int]")}`,
    ],
    [before + abc, type, `${abc}\n\n${after}${abc}`],
    [
      `class Sequence: ...\n${before}`,
      type,
      `import collections.abc\n\n\nclass Sequence: ...\n${f("collections.abc.Sequence[int]")}`,
    ],
  ]);
});

test("imports are merged and removed as a person would", async () => {
  const [before, type, after] = [f("List[int]"), "typing.Sequence[int]", f("Sequence[int]")];
  const row = (imports: string, merged: string) => [imports + before, type, merged + after];
  const dropped = (imports: string, rest: string) => [imports + f("Optional[int]"), "int", rest + f("int")];
  const kept = (imports: string) => dropped(imports, imports);
  const asSaved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n").trimEnd()}`;
  await expectWritten([
    row("from typing import List\n", "from typing import Sequence\n"),
    row("from typing import Any, List, cast\n", "from typing import Any, Sequence, cast\n"),
    row("from typing import List, Any\ny: List\n", "from typing import List, Any, Sequence\ny: List\n"),
    row("from typing import (\n\tAny,  # why\n\tList,\n)\n", "from typing import (\n\tAny,  # why\n\tSequence,\n)\n"),
    row("from typing import Any\nfrom typing import List\n", "from typing import Any\nfrom typing import Sequence\n"),
    row("import os; from typing import List\n", "import os; from typing import List; from typing import Sequence\n"),
    [asSaved(`${f("list[int]")}é = 1`), type, asSaved(`from collections.abc import Sequence\n\n\n${after}é = 1`)],
    [
      `"""Doc."""\n\nfrom .cart import Cart\n${f("list[Cart]")}`,
      "typing.Sequence[Cart]",
      `"""Doc."""\n\nfrom collections.abc import Sequence\n\nfrom .cart import Cart\n${f("Sequence[Cart]")}`,
    ],
    dropped('"""Optional things."""\n\nfrom typing import Optional\n\n\n', '"""Optional things."""\n\n\n'),
    [
      `import os\nimport lzma\n${f("list[int]")}`,
      type,
      `import os\nimport lzma\nfrom collections.abc import Sequence\n${after}`,
    ],
    dropped("from typing import Optional\n\n\n", ""),
    dropped("from typing import Optional, Union\n", "from typing import Union\n"),
    kept("from typing import Optional  # noqa: F401\n"),
    kept('from typing import Optional\n__all__ = ["Optional"]\n'),
    kept('from typing import Optional\ny: "Optional[str]"\n'),
    kept("from typing import Optional\ny = None  # type: Optional[str]\n"),
    kept("try:\n    from typing import Optional\nexcept ImportError:\n    pass\n"),
  ]);
});

test("a union that would no longer evaluate is quoted", async () => {
  const imports = "from typing import List\ny: List\nclass A: ...\n";
  await expectWritten([[imports + f('List[int] | "A" | None'), '"A" | None', imports + f('"A | None"')]]);
});

test("a local variable is written like the rest of its file, since no Python evaluates that", async () => {
  const local = (type: string) =>
    `from __future__ import annotations\ndef g(y: int | None): ...\ndef f():\n    x: ${type} = 1\n`;
  await expectWritten([[local("object"), "Union[int, str]", local("int | str")]], { python: ">=3.9", isOwn: false });
});

test("on Python 3.8 only the aliases in typing take arguments, and there are no pipes", async () => {
  const abc = "from collections.abc import Mapping\n";
  const any = (type: string, expected) => [`from typing import Any\n${f("Any")}`, type, expected];
  await expectWritten(
    [
      [
        `${abc}from typing import Dict\n${f("Dict[str, int]")}`,
        "typing.Mapping[str, int]",
        `import typing\n${abc}${f("typing.Mapping[str, int]")}`,
      ],
      any("list[str] | None", `from typing import List, Optional\n${f("Optional[List[str]]")}`),
      any("int | str | None", `from typing import Union\n${f("Union[int, str, None]")}`),
      [f("dict"), "dict[str, int]", `from typing import Dict\n\n\n${f("Dict[str, int]")}`],
      any("typing.Self", /Python 3.8 has no/),
      any("re.Pattern[str]", /no arguments on Python 3.8/),
    ],
    { python: ">=3.8" },
  );
});

test("a type that a checker printed is written with the file's names, or refused", async () => {
  const row = (imports: string, type: string, added: string, text: string) => [
    imports + f("object"),
    type,
    imports + added + f(text),
  ];
  const refused = (type: string, why: RegExp, imports = "") => [imports + f("object"), type, why];
  await expectWritten(
    [
      refused("shop.views.View", /cycle/),
      row("", "Union[builtins.int, None]", "", "int | None"),
      row("from typing import Optional\n", "str | None", "", "Optional[str]"),
      row("from datetime import datetime\n", "datetime.datetime", "", "datetime"),
      row("from . import cart\n", "list[shop.cart.Cart]", "", "list[cart.Cart]"),
      row("import os\n", "Cart", "\nfrom shop.cart import Cart\n", "Cart"),
      row("import os\n", "shop.cart.Cart.Line", "\nfrom shop.cart import Cart\n", "Cart.Line"),
      row("import os\n", "pathlib.Path", "from pathlib import Path\n", "Path"),
      [`${f("object")}class Later: ...\n`, "Later | None", `${f('"Later | None"')}class Later: ...\n`],
      refused("shop.cart._Till", /private/),
      refused("numpy.ndarray", /may not be installed/),
      refused("itertools.chain[int]", /no arguments at run time/),
      refused("dict_keys", /not known where/),
      refused("def (int) -> str", /not written as a Python type/),
      refused("int", /not the name of a builtin/, "int = 3\n"),
    ],
    { isOwn: false },
  );
});

describe("several claims in one file", () => {
  async function claimsIn(source: string, types: string[]) {
    const project = await openProject(settingsOf(makeProject({ "src/m.py": source }).root));
    const module = project.modules.read("src/m.py");
    const claims = module.sites.map(
      (site, at) => writeType(project, site, { text: types[at], from: site.scope }).edits,
    );
    return { claims, joined: applyEdits(source, joinEdits(module, claims)) };
  }

  test("that only add imports can be applied as they are", async () => {
    const source = "from typing import Iterable\na: list\nb: dict\nc: list\n";
    const { claims } = await claimsIn(source, ["typing.Sequence", "typing.Mapping", "typing.Sequence"]);
    expect(applyEdits(source, claims.flat())).toBe(
      "from typing import Iterable, Sequence, Mapping\na: Sequence\nb: Mapping\nc: Sequence\n",
    );
  });

  test.each([
    [
      "from typing import Dict, List\na: List[int]\nb: Dict[int, int]\n",
      ["typing.Sequence[int]", "typing.Mapping[int, int]"],
      "from typing import Mapping, Sequence\na: Sequence[int]\nb: Mapping[int, int]\n",
    ],
    ["from typing import Optional\na: Optional[int]\nb: Optional[str]\n", ["int", "str"], "a: int\nb: str\n"],
    [
      "from typing import Any, Optional\na: Optional[int]\nb: Any\n",
      ["int", "Optional[str]"],
      "from typing import Optional\na: int\nb: Optional[str]\n",
    ],
    [
      "a: list\nb: dict\n",
      ["typing.Sequence", "typing.Mapping"],
      "from collections.abc import Mapping, Sequence\n\na: Sequence\nb: Mapping\n",
    ],
  ])("are joined with the imports that they need together: %j", async (source, types, expected) => {
    expect((await claimsIn(source, types)).joined).toBe(expected);
  });
});

test.each([
  ["pyproject.toml", '[project]\r\nrequires-python = "<4, >=3.8.1"', 8],
  ["pyproject.toml", "[project]\nrequires-python = '~= 3.11'\n[tool.mypy]\npython_version = '3.9'", 11],
  ["pyproject.toml", '[tool.poetry.dependencies]\npython = "^3.10 || ~3.7"', 7],
  ["setup.cfg", "[options]\npython_requires = >=3.9", 9],
  ["setup.py", 'setup(name="a", python_requires=">=2.7, !=3.0.*")', 0],
  ["setup.py", 'REQUIRES_PYTHON = ">=3.6.0"\nsetup(python_requires=REQUIRES_PYTHON)', 6],
  ["setup.py", 'setup(classifiers=["Programming Language :: Python :: 3.8"])', 8],
  ["libs/a/pyproject.toml", '[project]\nrequires-python = "==3.12.*"', 12],
  ["pyproject.toml", '[project]\n# requires-python = ">=3.8"', undefined],
])("the oldest Python by %s with %j is 3.%s", (file, text, minor) => {
  expect(oldestPython(makeProject({ [file]: text }).root, "libs/a/m.py")).toBe(minor);
});
